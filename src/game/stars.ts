import { knownOptimum } from "../engine/optimum";
import type { Puzzle } from "../engine/puzzle";
import { recordOf, type Run } from "./runs";

export const MAX_STARS = 3;

/** For an unaided clear: three at the optimum, two within a third more, and one for any other. */
export function starsFor(moves: bigint, optimum: bigint): number {
  if (moves <= optimum) return MAX_STARS;
  return moves * 3n <= optimum * 4n ? 2 : 1;
}

/** The most that any run has earned at a level or a puzzle of the day, whose optimum needs no table. */
export function starsEarned(runs: readonly Run[], puzzle: Puzzle): number {
  const record = recordOf(runs, puzzle);
  const optimum = record && knownOptimum(puzzle);
  return record && optimum ? starsFor(record.fewest.moves, optimum) : 0;
}
