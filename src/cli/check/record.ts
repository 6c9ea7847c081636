// The keys that scripts read. docs/checker.md tells each.

import type { Report } from "../../checker/report";
import { parseSettings } from "../../checker/settings";
import type { Puzzle } from "../../engine/puzzle";
import { makeEndpoint, parseCountBetween } from "../../formats/notation";
import { PUZZLE_SETTINGS, type PuzzleSettings } from "../../formats/puzzle";
import { describeVerdict } from "../../i18n/report";
import type { TerminalText } from "../../i18n/terminal";
import type { OwnFields } from "./row";

export interface Graded {
  readonly file: string;
  readonly report: Report;
  readonly settings: PuzzleSettings;
  readonly own?: OwnFields;
}

interface Tower {
  readonly disks: number;
  readonly from: string;
  readonly to: string;
}

export type Value = string | number | boolean | readonly string[] | Tower | null;

interface PuzzleKeys {
  readonly disks: number | null;
  readonly pegs: number | null;
  readonly from: string | null;
  readonly to: string | null;
}

function towerKeys({ start, goal }: Puzzle): Tower {
  return { disks: start.length, from: makeEndpoint(start), to: makeEndpoint(goal) };
}

/** An unreadable list keeps what it was given, so that grouping by its puzzle does not drop it. */
export function puzzleKeys({ report, settings }: Graded): PuzzleKeys {
  if (report.verdict !== "unreadable") return { ...towerKeys(report.puzzle), pegs: report.puzzle.pegs };
  const parsed = parseSettings(settings);
  const { disks = "", pegs = "", from = null, to = null } = parsed.ok ? parsed.value.given : settings;
  const count = (typed: string): number | null =>
    parseCountBetween(typed, 0, Number.MAX_SAFE_INTEGER) ?? null;
  return { disks: count(disks), pegs: count(pegs), from, to };
}

/** Alone, "Optimal" would hide that the program went on to crash. */
export function messageOf(report: Report, { check }: TerminalText): string {
  const cut = report.verdict === "unreadable" ? undefined : report.cut;
  return describeVerdict(report, check) + (cut ? ` ${check.cuts[cut.kind](cut.source)}` : "");
}

export function recordOf(graded: Graded, text: TerminalText): Record<string, Value> {
  const { file, report, settings } = graded;
  const { disks, pegs, from, to } = puzzleKeys(graded);
  const judged = report.verdict === "unreadable" ? undefined : report;
  const illegal = report.verdict === "illegal" ? report.illegal : undefined;
  return {
    file,
    verdict: report.verdict,
    disks,
    moves: judged?.moves ?? null,
    optimum: judged?.optimum.toString() ?? null,
    inferred: PUZZLE_SETTINGS.filter((name) => settings[name] === undefined),
    firstBadMove: illegal?.number ?? null,
    reason: illegal?.violation.kind ?? null,
    firstWastedMove: judged?.wasted?.number ?? null,
    message: messageOf(report, text),
    pegs,
    from,
    to,
    remaining: judged?.remaining?.toString() ?? null,
    ignoredLines: judged?.reading.ignoredCount ?? null,
    truncated: judged?.cut !== undefined,
    cause: report.verdict === "unreadable" ? report.cause.kind : null,
    diagnosis: judged?.diagnosis ?? null,
    proved: judged?.proved ?? null,
    solves: judged?.solves ? towerKeys(judged.solves) : null,
  };
}
