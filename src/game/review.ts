import { at } from "../engine/position";
import type { Solver } from "../engine/solver";
import { positionAt, segmentIndex, type Timeline } from "./timeline";

/** What a timeline's moves were worth. Nothing here lists them, so any length will do. */
export interface Review {
  /** To the goal, after `count` moves. */
  distanceAt(count: bigint): bigint;
  /** What move `number` added to the best possible game: 0 for any move that shortens the distance. */
  costOf(number: bigint): bigint;
  /** The sum of all costs. For a finished game, that is its moves minus the optimum. */
  readonly wasted: bigint;
  /** The number of the first move after `count` that has a cost. */
  mistakeAfter(count: bigint): bigint | undefined;
}

/** The least number from `low` to `high` that passes a test which `high`, and all after the least, pass. */
function leastPassing(low: bigint, high: bigint, passes: (value: bigint) => boolean): bigint {
  while (low < high) {
    const middle = (low + high) / 2n;
    if (passes(middle)) high = middle;
    else low = middle + 1n;
  }
  return low;
}

export function reviewOf(timeline: Timeline, solver: Solver): Review {
  const { segments, length } = timeline;

  function distanceAt(count: bigint): bigint {
    const segment = segments[segmentIndex(timeline, count)];
    if (segment?.kind === "run") return segment.path.length - (count - segment.offset);
    return solver.distance(positionAt(timeline, count));
  }

  /** The length of the best game that begins with the first `count` moves. It never decreases. */
  const bestAfter = (count: bigint): bigint => count + distanceAt(count);

  function mistakeAfter(count: bigint): bigint | undefined {
    const best = bestAfter(count);
    if (bestAfter(length) === best) return undefined;
    const isWorse = (number: bigint): boolean => bestAfter(number) > best;
    const endOf = (index: bigint): bigint => segments[Number(index) + 1]?.offset ?? length;
    // The segment first, which spares 64 halvings of a solver's run.
    const index = leastPassing(0n, BigInt(segments.length - 1), (candidate) => isWorse(endOf(candidate)));
    return leastPassing(at(segments, Number(index)).offset, endOf(index), isWorse);
  }

  return {
    distanceAt,
    costOf: (number) => bestAfter(number) - bestAfter(number - 1n),
    wasted: bestAfter(length) - bestAfter(0n),
    mistakeAfter,
  };
}
