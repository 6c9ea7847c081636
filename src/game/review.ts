import { at } from "../engine/position";
import type { Solver } from "../engine/solver";
import { positionAt, segmentIndex, type Timeline } from "./timeline";

/**
 * What a timeline's moves were worth. Nothing here lists them, so any length will do. Whatever
 * depends on a position that the solver does not know is left out.
 */
export interface Review {
  readonly timeline: Timeline;
  /** To the goal, after `count` moves. */
  distanceAt(count: bigint): bigint | undefined;
  /** What the moves after `begin` and up to `end` added to the best possible game. */
  costBetween(begin: bigint, end: bigint): bigint | undefined;
  /** The number of the first move after `count` that has a cost. */
  mistakeAfter(count: bigint): bigint | undefined;
}

/** A number from `low` to `high` that passes a test, as `high` does, while the one before it does not. */
export function firstPassing(low: bigint, high: bigint, passes: (value: bigint) => boolean): bigint {
  while (low < high) {
    const middle = (low + high) / 2n;
    if (passes(middle)) high = middle;
    else low = middle + 1n;
  }
  return low;
}

export function reviewOf(timeline: Timeline, solver: Solver): Review {
  const { segments, length } = timeline;

  function distanceAt(count: bigint): bigint | undefined {
    const segment = segments[segmentIndex(timeline, count)];
    if (segment?.kind === "leg") return segment.leg.length - (count - segment.offset);
    return solver.pathFrom(positionAt(timeline, count))?.length;
  }

  /** The length of the best game that begins with the first `count` moves. It never decreases. */
  function bestAfter(count: bigint): bigint | undefined {
    const distance = distanceAt(count);
    return distance === undefined ? undefined : count + distance;
  }

  function costBetween(begin: bigint, end: bigint): bigint | undefined {
    const [before, after] = [bestAfter(begin), bestAfter(end)];
    return before === undefined || after === undefined ? undefined : after - before;
  }

  function mistakeAfter(count: bigint): bigint | undefined {
    const best = bestAfter(count);
    const mayBeWorse = (number: bigint): boolean => number > count && bestAfter(number) !== best;
    if (best === undefined || !mayBeWorse(length)) return undefined;
    const endOf = (index: bigint): bigint => segments[Number(index) + 1]?.offset ?? length;
    // The segment first, which spares 64 halvings of a solver's leg.
    const index = firstPassing(0n, BigInt(segments.length - 1), (candidate) => mayBeWorse(endOf(candidate)));
    const number = firstPassing(at(segments, Number(index)).offset, endOf(index), mayBeWorse);
    return bestAfter(number) === undefined ? undefined : number;
  }

  return { timeline, distanceAt, costBetween, mistakeAfter };
}
