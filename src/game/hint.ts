import { at, type DiskMove, type Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { pendingSteps, type LegPath } from "../engine/recurrence";
import type { Path } from "../engine/solver";

export type HintReason =
  /** `next` is the smallest disk that waits for this move, and `last` the largest, if that is another. */
  | { readonly kind: "clears-way"; readonly next: DiskMove; readonly last?: DiskMove }
  | { readonly kind: "reaches-goal" }
  | { readonly kind: "passes-through" }
  | { readonly kind: "searched" };

export interface Hint {
  readonly move: DiskMove;
  readonly reason: HintReason;
}

function reasonFor(steps: DiskMove[], goal: Position): HintReason {
  const [move, next, ...larger] = steps.toReversed();
  if (next) return { kind: "clears-way", next, last: larger.at(-1) };
  return { kind: move && at(goal, move.disk - 1) === move.to ? "reaches-goal" : "passes-through" };
}

/** The first move of a shortest path, and why it is made. */
export function hintFor({ goal }: Puzzle, path: Path | LegPath): Hint {
  return {
    move: path.moveAt(1n),
    reason: "leg" in path ? reasonFor(pendingSteps(path.leg), goal) : { kind: "searched" },
  };
}
