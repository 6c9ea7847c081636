import { appendMoves, emptyTimeline, type Timeline } from "../game/timeline";
import type { Report } from "./report";

/** A report with what the board needs to play it. It can be posted from a worker. */
export interface Checked {
  readonly report: Report;
  /** The list's legal moves, if it could be read. */
  readonly timeline?: Timeline;
}

export function withTimeline(report: Report): Checked {
  if (report.verdict === "unreadable") return { report };
  return { report, timeline: appendMoves(emptyTimeline(report.puzzle.start), report.packed) };
}
