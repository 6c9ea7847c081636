import { runOf, type Run } from "../../game/game";
import { ownGame } from "../../state/queries";
import { saveRuns } from "../runs";
import { reportSaving } from "../storage";
import { useStore } from "../store";

/** Stores each unaided clear. One that is refused is tried again whenever the game changes. */
export function followClears(): void {
  let waiting: Run[] = [];
  useStore.subscribe((state, earlier) => {
    const [game, before] = [ownGame(state), ownGame(earlier)];
    if (game === before) return;
    const run = before.id === game.id && !before.result && runOf(game);
    waiting = saveRuns(run ? [...waiting, run] : waiting);
    if (waiting.length > 0) reportSaving(false);
  });
}
