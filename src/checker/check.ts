import { sharedSolvers, type SolverSource } from "../engine/sharedSolvers";
import { parsePuzzleComment } from "../formats/puzzle";
import { judgeBothWays } from "./judge/doubts";
import { unlessRival } from "./judge/rivals";
import { cleanText } from "./parse/clean";
import { readList } from "./read";
import { MAX_LIST_BYTES, TOO_LARGE, unreadable, type Report } from "./report";
import { parseSettings, type CheckSettings } from "./settings";
import { isBinary } from "./text";

export interface CheckOptions {
  /** The share of the text that has been read. It is last called with 1. */
  readonly onProgress?: (fraction: number) => void;
  /** From `sharedSolvers`, so that many lists build a table once. */
  readonly solverFor?: SolverSource;
  /** Adds `lines` to the report. */
  readonly withLines?: boolean;
  /** What the text was decoded from, if it is a file's. */
  readonly encoding?: string;
}

function judgeText(text: string, typed: CheckSettings, options: CheckOptions): Report {
  const own = parseSettings(typed);
  if (!own.ok) return unreadable(own.fault);
  const comment = parsePuzzleComment(text);
  const settings = comment ? parseSettings({ ...typed, ...comment, ...own.value.given }) : own;
  if (!settings.ok) return unreadable(settings.fault);

  const { onProgress, solverFor = sharedSolvers(), withLines } = options;
  const findings = readList(text, settings.value, onProgress);
  onProgress?.(1);
  if (!findings.ok) return unreadable(findings.fault);
  const task = { typed: own.value.given, settings: settings.value, solverFor, withLines };
  return unlessRival(task, findings.value, judgeBothWays(task, findings.value));
}

/** Bytes that did not fit the encoding have become U+FFFD. */
const wasUnicode = (raw: string, encoding: string): boolean =>
  encoding.startsWith("UTF") && !raw.includes("\ufffd");

/** Reads whatever a program or a model printed, and judges its moves. */
export function checkList(raw: string, typed: CheckSettings = {}, options: CheckOptions = {}): Report {
  if (raw.length > MAX_LIST_BYTES) return unreadable(TOO_LARGE);
  if (isBinary(raw)) return unreadable({ kind: "binary" });
  const report = judgeText(cleanText(raw), typed, options);
  const { encoding } = options;
  return report.verdict === "unreadable" && encoding && !wasUnicode(raw, encoding)
    ? { ...report, encoding }
    : report;
}
