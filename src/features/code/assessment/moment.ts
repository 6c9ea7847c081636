import type { Call } from "../../../workers/program/protocol";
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
  return { kind: "move", calls, callingLine: (calls.at(-1) ?? site)?.line, outputLine };
}
