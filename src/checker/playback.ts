import type { Puzzle } from "../engine/puzzle";
import { allSettings } from "../formats/puzzle";
import { appendMoves, emptyTimeline, type Timeline } from "../game/timeline";
import { checkList } from "./check";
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

/** Judges a text as an answer to this very puzzle. `lines[n - 1]` is the line of move n, legal or not, from 1. */
export function checkAgainst(text: string, puzzle: Puzzle): Checked & { readonly lines: Uint32Array } {
  const report = checkList(text, allSettings(puzzle), { withLines: true });
  const lines = report.verdict === "unreadable" ? undefined : report.lines;
  return { ...withTimeline(report), lines: lines ?? new Uint32Array() };
}
