import { runOf } from "../../game/game";
import { surplusRuns } from "../../game/runs";
import { ownGame } from "../../state/queries";
import { addRuns, removeRuns, useRuns } from "../runs";
import { getState, useStore } from "../store";

/** Records each unaided clear that a move in this page makes. */
export function followClears(): void {
  useStore.subscribe(ownGame, (game, before) => {
    // A copy that was cleared elsewhere comes with its own run.
    const { kind } = getState().message;
    const clearedHere = before.id === game.id && !before.result && kind === "moved";
    const run = clearedHere && runOf(game, Date.now());
    if (!run) return;
    addRuns([run]);
    removeRuns(surplusRuns(useRuns.getState(), run.puzzle));
  });
}
