import { towerPuzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";
import type { Pace } from "./pace";
import { appendLeg, emptyTimeline, type Timeline } from "./timeline";

/** The trick is shown on the first tower that is too tall to see through. */
export const TRICK_PUZZLE = towerPuzzle(4);

/** The moves after which the show stands still: the start, three aside, the largest across, three on top. */
export const TRICK_BEATS = [0n, 7n, 8n, 15n];

/** A beat at a time, and long enough to read or hear its sentence. */
export const TRICK_PACE: Pace = { moves: 1n, ms: 3000 };

export function trickTimeline(): Timeline {
  const { rules, start, goal } = TRICK_PUZZLE;
  return appendLeg(emptyTimeline(start), recurrenceSolver(rules, goal).pathFrom(start).leg);
}

/** The index of the beat that the cursor stands on, or is on its way to. */
export function beatAt(cursor: bigint): number {
  return TRICK_BEATS.findIndex((beat) => beat >= cursor);
}
