import {
  range,
  topDisk,
  withDisk,
  type Disk,
  type DiskMove,
  type Move,
  type Peg,
  type Position,
} from "./position";
import type { Layout, Rules } from "./puzzle";

export type Refusal =
  | { readonly kind: "empty-peg"; readonly peg: Peg }
  | { readonly kind: "rule"; readonly rules: Rules; readonly from: Peg; readonly to: Peg }
  | { readonly kind: "larger-on-smaller"; readonly disk: Disk; readonly below: Disk; readonly to: Peg };

/** Whether the rules let a disk go from one peg to the other, whatever lies on them. */
export function connects({ pegs, rules }: Layout, from: Peg, to: Peg): boolean {
  switch (rules) {
    case "classic":
      return from !== to;
    case "adjacent":
      return Math.abs(from - to) === 1;
    case "cyclic":
      return to === (from + 1) % pegs;
  }
}

/** Why the top disk of `from` may not go to `to`, or undefined when it may. */
export function refusal(layout: Layout, position: Position, { from, to }: Move): Refusal | undefined {
  const disk = topDisk(position, from);
  if (disk === undefined) return { kind: "empty-peg", peg: from };
  if (!connects(layout, from, to)) return { kind: "rule", rules: layout.rules, from, to };
  const below = topDisk(position, to);
  if (below !== undefined && below < disk) return { kind: "larger-on-smaller", disk, below, to };
  return undefined;
}

/** Ordered by source peg, then by target peg. */
export function legalMoves(layout: Layout, position: Position): DiskMove[] {
  const pegs = range(layout.pegs);
  return pegs
    .flatMap((from) => pegs.map((to) => ({ from, to })))
    .filter((move) => !refusal(layout, position, move))
    .map((move) => withDisk(position, move));
}
