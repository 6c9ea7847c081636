import type { Disk, DiskMove, Position } from "../engine/position";
import { recurrenceSolver } from "../engine/recurrence";
import type { Solver } from "../engine/solver";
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

function reasonFor(before: Position, after: Position, solver: Solver): Reason {
  const disk = before.findLastIndex((peg, index) => peg !== after[index]) + 1;
  const path = solver.pathFrom(before);
  const plan = planAlong(path);
  if (path?.length && plan.length === 0) return { kind: "better-move", move: path.moveAt(1n) };
  // What went wrong is told by the next larger disk that was waiting, or else by the disk's own step.
  const step = plan.findLast((waiting) => waiting.disk > disk) ?? plan.find((own) => own.disk === disk);
  return step ? { kind: "against-plan", step } : { kind: "left-its-place", disk };
}

/** A mistake is taken to begin at most this many moves back, so that a game of any length is quick to review. */
const LOOK_BACK = 200n;

/** The mistake that move `number` is part of, or else the next. */
export function mistakeFrom({ puzzle, timeline }: Game, solver: Solver, number: bigint): Mistake | undefined {
  const review = reviewOf(timeline, solver);

  /** Moves that take the shortest way to some wrong place have one cause: the wrong aim. */
  function haveOneAim(begin: bigint, end: bigint): boolean {
    if (puzzle.pegs > 3) return end === begin + 1n;
    const aim = recurrenceSolver(puzzle.rules, positionAt(timeline, end));
    return aim.pathFrom(positionAt(timeline, begin)).length === end - begin;
  }

  for (let next = review.mistakeAfter(number > LOOK_BACK ? number - LOOK_BACK : 0n); next !== undefined;) {
    const [first, begin] = [next, next - 1n];
    const end = firstPassing(first, timeline.length, (count) => !haveOneAim(begin, count + 1n));
    const cost = review.costBetween(begin, end) ?? 0n;
    const last = firstPassing(first, end, (count) => review.costBetween(begin, count) === cost);
    if (last >= number)
      return {
        first,
        last,
        cost,
        reason: reasonFor(positionAt(timeline, begin), positionAt(timeline, last), solver),
      };
    next = review.mistakeAfter(end);
  }
  return undefined;
}
