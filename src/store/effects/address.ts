import { makeLink } from "../../formats/link";
import { isWatching } from "../../state/queries";
import type { State } from "../../state/state";
import { useStore } from "../store";

/** What is only watched leaves the address alone. */
function addressOf(state: State): string | undefined {
  return isWatching(state) ? undefined : makeLink(state.game, { ...state.linkSettings, panel: state.task });
}

export function followAddress(): void {
  useStore.subscribe(
    addressOf,
    (address) => {
      try {
        if (address) history.replaceState(null, "", address);
      } catch {
        // Safari limits how often a page may do this. The next change of puzzle catches up.
      }
    },
    { fireImmediately: true },
  );
}
