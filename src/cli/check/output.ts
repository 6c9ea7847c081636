import type { Report } from "../../checker/report";
import { makeEndpoint, pegLetter } from "../../formats/notation";
import { PUZZLE_SETTINGS, type PuzzleSettings } from "../../formats/puzzle";
import { describeReport, describeVerdict } from "../../i18n/report";
import type { TerminalText } from "../../i18n/terminal";

interface Graded {
  readonly file: string;
  readonly id?: unknown;
  readonly report: Report;
  readonly settings: PuzzleSettings;
  readonly isFirst: boolean;
}

type Writer = (graded: Graded, text: TerminalText) => string[];

/** File names and quoted text are a stranger's, and must not steer the terminal. JSON reads the escapes back. */
export function printable(line: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return line.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escape);
}

/** Alone, "Optimal" would hide that the program went on to crash. */
function messageOf(report: Report, { check }: TerminalText): string {
  const cut = report.verdict === "unreadable" ? undefined : report.cut;
  return describeVerdict(report, check) + (cut ? ` ${check.cuts[cut.kind](cut.source)}` : "");
}

function recordOf({ file, id, report, settings }: Graded, text: TerminalText): Record<string, unknown> {
  const judged = report.verdict === "unreadable" ? undefined : report;
  const illegal = report.verdict === "illegal" ? report.illegal : undefined;
  return {
    ...(id !== undefined && { id }),
    file,
    verdict: report.verdict,
    disks: judged?.puzzle.start.length ?? null,
    moves: judged?.moves ?? null,
    optimum: judged?.optimum.toString() ?? null,
    inferred: PUZZLE_SETTINGS.filter((name) => settings[name] === undefined),
    firstBadMove: illegal?.number ?? null,
    reason: illegal?.violation.kind ?? null,
    firstWastedMove: judged?.wasted?.number ?? null,
    message: messageOf(report, text),
    pegs: judged?.puzzle.pegs ?? null,
    from: judged ? makeEndpoint(judged.puzzle.start) : null,
    to: judged ? makeEndpoint(judged.puzzle.goal) : null,
    remaining: judged?.remaining?.toString() ?? null,
    ignoredLines: judged?.reading.ignoredCount ?? null,
    truncated: judged?.cut !== undefined,
    cause: report.verdict === "unreadable" ? report.cause.kind : null,
    diagnosis: judged?.diagnosis ?? null,
    proved: judged?.proved ?? null,
  };
}

/** A spreadsheet would run a text that begins like a formula, so that gets an apostrophe. */
function csvCell(value: unknown): string {
  if (value === null) return "";
  if (typeof value === "number") return String(value);
  const written =
    typeof value === "string" ? value : Array.isArray(value) ? value.join(" ") : JSON.stringify(value);
  const text = written.replace(/^(?=\s*[=+\-@].)/s, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const asJson: Writer = (graded, text) => [JSON.stringify(recordOf(graded, text))];

export const asCsv: Writer = (graded, text) => {
  const record = recordOf(graded, text);
  const row = Object.values(record).map(csvCell).join();
  return graded.isFirst ? [Object.keys(record).join(), row] : [row];
};

export const asLine: Writer = ({ file, report }, text) => [`${file}: ${messageOf(report, text)}`];

export const asReport: Writer = (graded, text) => {
  const { report } = graded;
  const { verdict, details, likelyCause, reading } = describeReport(report, text.check);
  if (report.verdict === "unreadable")
    return report.cause.kind === "cannot-open" ? asLine(graded, text) : [verdict];
  const { ignored, ignoredCount } = report.reading;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
  const moves = report.firstMoves.map(
    ({ from, to, source }) => `${pegLetter(from)} → ${pegLetter(to)}   ${text.quoted(source)}`,
  );
  return [
    verdict,
    ...details,
    ...(likelyCause ? [likelyCause] : []),
    ...section(text.howRead, reading),
    ...section(text.firstMoves, moves),
    ...section(text.ignored(ignoredCount, ignored.length), ignored.map(text.quoted)),
  ];
};
