/** Milliseconds played so far, and the moment since which more are being counted, if the clock runs. */
export interface Clock {
  readonly elapsed: number;
  readonly since?: number;
}

export function readClock({ elapsed, since }: Clock, now: number): number {
  return since === undefined ? elapsed : elapsed + now - since;
}

export function startClock(clock: Clock, now: number): Clock {
  return clock.since === undefined ? { elapsed: clock.elapsed, since: now } : clock;
}

export function stopClock(clock: Clock, now: number): Clock {
  return clock.since === undefined ? clock : { elapsed: readClock(clock, now) };
}
