import type { Event } from "../../state/events";
import { dispatch } from "../../store/store";
import { focusBoardAfterDialog } from "../../ui/focus";

/** Puts a game on the board, which closes the dialog. */
export function choose(event: Event): void {
  dispatch(event);
  focusBoardAfterDialog();
}
