import { pegLetter } from "../../formats/notation";
import { describeReport } from "../../i18n/report";
import type { TerminalText } from "../../i18n/terminal";
import { messageOf, recordOf, type Graded } from "./record";

/** A list's result as whole lines, each safe to print. */
export type Writer = (graded: Graded, text: TerminalText) => string[];

const CONTROL = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/**
 * File names and quoted text are a stranger's, and must not steer the terminal, so every control character but
 * those `kept` is escaped. JSON reads the escapes back.
 */
export function printable(line: string, kept = ""): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return line.replace(CONTROL, (character) => (kept.includes(character) ? character : escape(character)));
}

/** An object from values that are JSON already. */
function jsonObject(members: Iterable<readonly [string, string]>): string {
  return `{${Array.from(members, ([key, json]) => `${JSON.stringify(key)}:${json}`).join()}}`;
}

export const asJson: Writer = (graded, text) => {
  const { own } = graded;
  const record = JSON.stringify(recordOf(graded, text));
  return [
    printable(own ? `{"id":${own.id},${record.slice(1, -1)},"extra":${jsonObject(own.extra)}}` : record),
  ];
};

export const asLine: Writer = ({ file, report }, text) => [printable(`${file}: ${messageOf(report, text)}`)];

export const asReport: Writer = (graded, text) => {
  const { report } = graded;
  const { verdict, details, likelyCause, reading } = describeReport(report, text.check);
  if (report.verdict === "unreadable")
    return report.cause.kind === "cannot-open" ? asLine(graded, text) : [printable(verdict)];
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
  ].map((line) => printable(line));
};
