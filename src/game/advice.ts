import { applyMove, type Disk, type DiskMove, type Position } from "../engine/position";
import type { Solver } from "../engine/solver";
import { planAlong, type PlanStep } from "./plan";

/** Why a move brought the goal no nearer. */
export type Waste =
  | { readonly kind: "in-the-way"; readonly disk: Disk; readonly of: Disk }
  | { readonly kind: "wrong-peg"; readonly step: PlanStep }
  | { readonly kind: "was-home"; readonly disk: Disk }
  | { readonly kind: "no-nearer" };

/** What the coach says. Its `steps` lead down to the next move, or to what a wasted one got wrong. */
export type Advice =
  | { readonly kind: "next"; readonly steps: readonly PlanStep[]; readonly move: DiskMove }
  | { readonly kind: "wasted"; readonly steps: readonly PlanStep[]; readonly waste: Waste };

/** There is none at the goal, or where no way is known. */
export function adviceAt(position: Position, solver: Solver): Advice | undefined {
  const path = solver.pathFrom(position);
  if (!path || path.length === 0n) return undefined;
  return { kind: "next", steps: planAlong(path), move: path.moveAt(1n) };
}

/** The answer to a move from `before`, if it was wasted. */
export function objectionTo(move: DiskMove, before: Position, solver: Solver): Advice | undefined {
  const [path, pathAfter] = [solver.pathFrom(before), solver.pathFrom(applyMove(before, move))];
  if (!path || !pathAfter || pathAfter.length < path.length) return undefined;

  const { disk } = move;
  const plan = planAlong(path);
  const waiting = plan.filter((step) => step.disk > disk);
  const [largest, blocked] = [plan[0], waiting.at(-1)];
  if (!largest) return { kind: "wasted", steps: [], waste: { kind: "no-nearer" } };
  if (blocked)
    return { kind: "wasted", steps: waiting, waste: { kind: "in-the-way", disk, of: blocked.disk } };
  const waste: Waste =
    largest.disk === disk ? { kind: "wrong-peg", step: largest } : { kind: "was-home", disk };
  return { kind: "wasted", steps: [largest], waste };
}
