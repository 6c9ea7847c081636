import { knownOptimum } from "../../engine/optimum";
import type { Puzzle } from "../../engine/puzzle";
import { knownPath } from "../../engine/solver";
import { solverFor } from "../../engine/solverFor";
import type { Day } from "../../game/day";
import type { Run } from "../../game/game";
import { recordOf } from "../../game/runs";
import { starsFor } from "../../game/stars";

/** The most that any run has earned at a level or a puzzle of the day. A daily's table is small enough to build here. */
export function starsEarned(runs: readonly Run[], puzzle: Puzzle): number {
  const record = recordOf(runs, puzzle);
  if (!record) return 0;
  const optimum = knownOptimum(puzzle) ?? knownPath(solverFor(puzzle), puzzle.start).length;
  return starsFor(record.fewest.moves, optimum);
}

/** A day goes by its date, whichever puzzle was stored with it. */
export function starsOfDay(runs: readonly Run[], day: Day): number {
  const run = runs.findLast(({ daily }) => daily === day);
  return run ? starsEarned(runs, run.puzzle) : 0;
}
