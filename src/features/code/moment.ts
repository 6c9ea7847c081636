import type { Call } from "../../workers/program/protocol";
import type { Outcome } from "./running";
import { callsAt, siteOfMove } from "./trace";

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

export function momentAt(outcome: Outcome, cursor: number): Moment {
  const { judged, output, ending } = outcome;
  const outputLine = judged?.lines[cursor];
  if (!judged || outputLine === undefined)
    return { kind: ending.kind === "finished" ? "end" : "halt", calls: callsAt(outcome.calls, outcome.at) };
  const site = siteOfMove(output, judged.lines, cursor);
  const calls = callsAt(outcome.calls, site);
  return { kind: "move", calls, callingLine: (calls.at(-1) ?? site)?.line, outputLine };
}

/** The largest number in the calls that lead to the first move, which in a recursion is its disk count. */
export function disksCalledFor(outcome: Outcome): number {
  const numbers = momentAt(outcome, 0).calls.flatMap(({ text }) => text.match(/\b\d+\b/g) ?? []);
  return Math.max(0, ...numbers.map(Number));
}
