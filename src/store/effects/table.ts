import { specKey } from "../../engine/table";
import { dispatch, getState, useStore } from "../store";
import { requestTable } from "../tables";

/** Builds the table that the board waits for, and gives up one that it no longer does. */
export function followTable(): void {
  let cancel: (() => void) | undefined;
  useStore.subscribe(
    ({ table, game }) => table?.status === "building" && specKey(game.puzzle),
    (wanted) => {
      cancel?.();
      cancel = wanted
        ? requestTable(getState().game.puzzle, (table) => dispatch({ kind: "table", table }))
        : undefined;
    },
    { fireImmediately: true },
  );
}
