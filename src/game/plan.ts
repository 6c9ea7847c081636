import { at, thirdPeg, type Disk, type Peg } from "../engine/position";
import type { LegPath } from "../engine/recurrence";
import type { Path } from "../engine/solver";

/** One disk's part in a shortest path. */
export interface PlanStep {
  readonly disk: Disk;
  /** The peg that it must reach. */
  readonly to: Peg;
  /** Where it goes first, if it cannot or should not go straight there. */
  readonly via?: Peg;
  /** Where the smaller disks must gather before it can move, unless they are there already. */
  readonly gatherOn?: Peg;
}

/**
 * The steps that wait on each other, largest disk first, so that the last is the next move. Beyond
 * three pegs a search finds the path, and there is no plan to tell.
 */
export function planAlong(path: Path | LegPath | undefined): PlanStep[] {
  if (!path || !("leg" in path)) return [];
  const steps: PlanStep[] = [];
  for (let { leg } = path; leg.length > 0n; leg = at(leg.parts, 0)) {
    const [from = 0, next, last] = leg.stops;
    if (next === undefined) continue;
    steps.push({
      disk: leg.disk,
      to: last ?? next,
      via: last === undefined ? undefined : next,
      gatherOn: at(leg.parts, 0).length > 0n ? thirdPeg(from, next) : undefined,
    });
  }
  return steps;
}

/** The peg that a step's disk moves to next. */
export function nextPegOf({ via, to }: PlanStep): Peg {
  return via ?? to;
}
