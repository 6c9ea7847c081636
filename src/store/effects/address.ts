import { shallow } from "zustand/shallow";
import { makeLink } from "../../formats/link";
import { PANELS } from "../../game/settings";
import type { Arrival } from "../../state/arrival";
import { linkedPanel, ownGame } from "../../state/queries";
import type { State } from "../../state/state";
import { useStore } from "../store";

/** A shared run keeps the address that it came with. */
function addressOf(state: State): string | undefined {
  const { mode, linkSettings } = state;
  if (mode.kind === "watching" && mode.source === "run") return undefined;
  return makeLink(ownGame(state), { ...linkSettings, panel: linkedPanel(state) });
}

/** The open panel is kept beside the address. In it, Code or Check would make the puzzle a task. */
export function loadLayout(): Arrival["layout"] {
  const kept: unknown = history.state;
  return typeof kept === "string" ? { panel: PANELS.find((panel) => panel === kept) } : undefined;
}

export function followAddress(): void {
  useStore.subscribe(
    (state) => ({ address: addressOf(state), panel: state.panel }),
    ({ address, panel = "" }) => {
      try {
        history.replaceState(panel, "", address);
      } catch {
        // Safari limits how often a page may do this. The next change catches up.
      }
    },
    { equalityFn: shallow, fireImmediately: true },
  );
}
