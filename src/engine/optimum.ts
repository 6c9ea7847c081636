import { frameStewartSolver } from "./frameStewart";
import { towerPeg } from "./position";
import { maxScrambledDisks, type Puzzle } from "./puzzle";
import { recurrenceSolver } from "./recurrence";
import type { Solver } from "./solver";
import type { TableSpec } from "./table";

/** Whether a table is both needed to know every position, and small enough to build. */
export function wantsTable({ pegs, goal }: TableSpec): boolean {
  return pegs > 3 && goal.length <= maxScrambledDisks(pegs);
}

/** All that can be known at once. */
export function solverWithoutTable({ pegs, rules, goal }: TableSpec): Solver {
  if (pegs === 3) return recurrenceSolver(rules, goal);
  const peg = towerPeg(goal);
  return rules === "classic" && peg !== undefined
    ? frameStewartSolver(pegs, peg)
    : { pathFrom: () => undefined };
}

/** The optimum, if it needs no table: with three pegs, and for any classic tower. */
export function knownOptimum(puzzle: Puzzle): bigint | undefined {
  return solverWithoutTable(puzzle).pathFrom(puzzle.start)?.length;
}

/** Frame–Stewart is proved shortest for four pegs. For more, only as far as the tables confirm it. */
export function isProved(spec: TableSpec): boolean {
  return spec.pegs <= 4 || wantsTable(spec);
}
