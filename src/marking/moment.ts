import type { Call } from "./execution";
import { callsAt, siteOfMove } from "./trace";
import { readableReport, ranToEnd, type Trial } from "./trial";

/** The program as it stood at one point of the timeline. */
export interface Moment {
  /** At the next move; after the last one; or where the program crashed or was stopped. */
  readonly kind: "move" | "end" | "halt";
  readonly calls: readonly Call[];
  /** The line of the program that made the innermost call, or else the one that prints. */
  readonly callingLine?: number;
  /** The next move's line of output. */
  readonly outputLine?: number;
  readonly isReturned?: boolean;
}

export function momentAt(trial: Trial, cursor: number): Moment {
  const lines = readableReport(trial)?.lines;
  const outputLine = lines?.[cursor];
  if (!lines || outputLine === undefined)
    return ranToEnd(trial)
      ? { kind: "end", calls: [] }
      : { kind: "halt", calls: callsAt(trial.calls, trial.at) };
  const site = siteOfMove(trial.output, lines, cursor);
  const calls = callsAt(trial.calls, site);
  // A call that was made from outside has no line, and neither has a move in a list that was returned.
  const callingLine = [calls.at(-1)?.line, site?.line].find(Boolean);
  const isReturned = trial.output[outputLine - 1]?.stream === "returned";
  return { kind: "move", calls, callingLine, outputLine, isReturned };
}
