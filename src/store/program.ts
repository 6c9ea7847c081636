import { knownPath } from "../engine/solver";
import { samePosition } from "../engine/position";
import { newGame, withSolution } from "../game/game";
import { programProgress } from "../game/recursion";
import { positionAt } from "../game/timeline";
import { switchGame } from "./games";
import { seek } from "./history";
import { setGame } from "./setGame";
import { getState, say } from "./state";

/** Shows the position after `done` moves of the textbook program, changing the game as little as it can. */
export function runProgramTo(done: bigint): void {
  const { game, position, list, solving } = getState();
  const { puzzle, timeline } = game;
  const { solver } = solving;
  if (!solver) return;
  const wanted = knownPath(solver, puzzle.start).positionAfter(done);
  const here = programProgress(puzzle, solver, position) ?? 0n;
  const cursor = game.cursor + done - here;
  const known = [cursor, done].find(
    (count) => count >= 0n && count <= timeline.length && samePosition(positionAt(timeline, count), wanted),
  );

  if (known !== undefined) seek(known);
  else if (list) say({ kind: "read-only" });
  else if (done > here && !game.result)
    setGame({ ...withSolution(game, solver), cursor }, { kind: "jumped", cursor });
  else {
    // The player's own moves never came this way, and they are not to be overwritten.
    switchGame({ ...withSolution(newGame(puzzle), solver), cursor: done });
    if (!getState().cleared) say({ kind: "jumped", cursor: done });
  }
}
