import fc from "fast-check";
import { recurrenceSolver } from "../../../src/engine/recurrence";
import { newGame, withMove, withSolution } from "../../../src/game/game";
import { positionAt } from "../../../src/game/timeline";
import { choices, puzzles, walk } from "./arbitraries";

/** A game of some moves, a part of a solver's run, and more moves; with every move and position listed. */
function mixedGame(puzzle, before, runShare, after) {
  const solver = recurrenceSolver(puzzle.rules, puzzle.goal);
  const first = walk(puzzle, before);
  const path = solver.pathFrom(first.positions.at(-1));
  const run = Array.from({ length: Math.round(Number(path.length) * runShare) }, (_, index) =>
    BigInt(index + 1),
  );
  let game = withSolution(first.moves.reduce(withMove, newGame({ puzzle }, "mixed")), path);
  game = { ...game, cursor: game.cursor + BigInt(run.length) };
  const second = walk({ ...puzzle, start: positionAt(game.timeline, game.cursor) }, [0, ...after]);
  return {
    solver,
    game: second.moves.reduce(withMove, game),
    moves: [...first.moves, ...run.map((number) => path.moveAt(number)), ...second.moves],
    positions: [
      ...first.positions,
      ...run.map((count) => path.positionAfter(count)),
      ...second.positions.slice(1),
    ],
  };
}

export const mixedGames = (options, maxMoves = 30) =>
  fc
    .tuple(puzzles(options), choices(maxMoves), fc.constantFrom(0, 0.3, 0.7, 1), choices(maxMoves))
    .map((parts) => mixedGame(...parts));
