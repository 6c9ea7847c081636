/** A playback speed: so many moves in so many milliseconds. */
export interface Pace {
  readonly moves: bigint;
  readonly ms: number;
}

const SLOWEST: Pace = { moves: 1n, ms: 1500 };
const MOVES_A_SECOND = [1n, 2n, 4n, 8n, 20n, 60n, 250n, 1000n, 10_000n];
/** The top speed plays a whole timeline in this time, which leaves slack below the promised ten seconds. */
const TOP_SPEED_MS = 8000;
const TOP_SPEED_MIN_MOVES = 200_000n;

export const TOP_SPEED = MOVES_A_SECOND.length + 1;

/** The pace at a step of the speed slider, from 0 to `TOP_SPEED`, for a timeline of `length` moves. */
export function paceAt(speed: number, length: bigint): Pace {
  if (speed === 0) return SLOWEST;
  const moves = MOVES_A_SECOND[speed - 1];
  if (moves !== undefined) return { moves, ms: 1000 };
  return { moves: length > TOP_SPEED_MIN_MOVES ? length : TOP_SPEED_MIN_MOVES, ms: TOP_SPEED_MS };
}

/** A run's average pace, but no slower than the slider goes: long thinking would look like a page that hangs. */
export function paceOfRun(moves: bigint, time: number): Pace {
  return { moves, ms: Math.min(time, Number(moves) * SLOWEST.ms) };
}

export function movesPerSecond({ moves, ms }: Pace): number {
  return (Number(moves) * 1000) / ms;
}

export function movesDue(pace: Pace, elapsedMs: number): bigint {
  return (pace.moves * BigInt(Math.floor(elapsedMs))) / BigInt(pace.ms);
}
