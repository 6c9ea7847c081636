import { largestDiffering, samePosition, type Disk, type DiskMove, type Position } from "../engine/position";
import { recurrenceSolver } from "../engine/recurrence";
import { knownPath, type Solver } from "../engine/solver";
import type { Game } from "./game";
import { planAlong, type PlanStep } from "./plan";
import { firstPassing, reviewOf } from "./review";
import { positionAt } from "./timeline";

export type Reason =
  | { readonly kind: "against-plan"; readonly step: PlanStep }
  | { readonly kind: "left-its-place"; readonly disk: Disk }
  | { readonly kind: "better-move"; readonly move: DiskMove };

/** Wasted moves with one cause. Good moves may lie between `first` and `last`. */
export interface Mistake {
  readonly first: bigint;
  readonly last: bigint;
  readonly cost: bigint;
  readonly reason: Reason;
}

/** The largest disk that moved tells what the moves were for. */
function reasonFor(before: Position, after: Position, goal: Position, solver: Solver): Reason {
  const disk = largestDiffering(before, after);
  if (samePosition(before.slice(disk - 1), goal.slice(disk - 1))) return { kind: "left-its-place", disk };
  const path = knownPath(solver, before);
  const plan = planAlong(path);
  // What went wrong is told by the next larger disk that was waiting, or else by the disk's own step.
  const step = plan.findLast((waiting) => waiting.disk > disk) ?? plan[0];
  return step ? { kind: "against-plan", step } : { kind: "better-move", move: path.moveAt(1n) };
}

/** Mistakes are grouped from about this many moves back, so that a game of any length is quick to review. */
const LOOK_BACK = 200n;

/** The mistake that move `number` is part of, or else the next. */
export function mistakeFrom(
  { puzzle, timeline }: Pick<Game, "puzzle" | "timeline">,
  solver: Solver,
  number: bigint,
): Mistake | undefined {
  const review = reviewOf(timeline, solver);

  /** Moves that take the shortest way to some wrong place have one cause: the wrong aim. */
  function haveOneAim(begin: bigint, end: bigint): boolean {
    const aim = recurrenceSolver(puzzle.rules, positionAt(timeline, end));
    return aim.pathFrom(positionAt(timeline, begin)).length === end - begin;
  }

  /** With more pegs, only the distances to the goal are known, and no aim can be told. */
  function allWasted(begin: bigint, end: bigint): boolean {
    for (let count = begin; count < end; count++) if (!review.costBetween(count, count + 1n)) return false;
    return true;
  }

  const belongTogether = puzzle.pegs === 3 ? haveOneAim : allWasted;
  const recent = number > LOOK_BACK ? number - LOOK_BACK : 0n;
  let first = review.mistakeAfter(firstPassing(0n, recent, (count) => belongTogether(count, recent)));
  while (first !== undefined) {
    const begin = first - 1n;
    const end = firstPassing(first, timeline.length, (count) => !belongTogether(begin, count + 1n));
    const cost = review.costBetween(begin, end) ?? 0n;
    const last = firstPassing(first, end, (count) => review.costBetween(begin, count) === cost);
    if (last >= number) {
      const reason = reasonFor(positionAt(timeline, begin), positionAt(timeline, last), puzzle.goal, solver);
      return { first, last, cost, reason };
    }
    first = review.mistakeAfter(end);
  }
  return undefined;
}
