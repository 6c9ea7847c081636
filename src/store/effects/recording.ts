import { runOf } from "../../game/game";
import { doneIn } from "../../game/progress";
import { allGames } from "../../state/queries";
import { markDone } from "../done";
import { addRuns, useRuns } from "../runs";
import { getState, useStore } from "../store";

/** Stores what a clear has earned: its tick, and its run if it had no help. */
export function followClears(): void {
  // Older saves hold clears, but no ticks.
  markDone(doneIn(allGames(getState()), useRuns.getState()));

  useStore.subscribe(
    (state) => state.justCleared,
    (justCleared) => {
      if (!justCleared) return;
      const { game } = getState();
      const run = runOf(game, Date.now());
      markDone(doneIn([game]));
      if (run) addRuns([run]);
    },
  );
}
