import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { checkList } from "../checker/check";
import { decodeList, MAX_LIST_BYTES } from "../checker/decode";
import type { SolverSource } from "../checker/judge";
import { unreadable, type Report } from "../checker/report";
import { parseSettings, type CheckSettings } from "../checker/settings";
import type { Solver } from "../engine/solver";
import { specKey } from "../engine/table";
import { makeEndpoint, pegLetter } from "../formats/notation";
import { PUZZLE_SETTINGS } from "../formats/puzzle";
import { describe } from "../i18n/describe";
import { describeReport } from "../i18n/report";
import type { TerminalText } from "../i18n/terminal";
import { PUZZLE_FLAGS, UsageError, type Command } from "./command";
import { errorCode, print, solverWithProgress } from "./terminal";

const STANDARD_INPUT = "-";
/** A table takes up to 32 MB. A list with no goal may need one for each other peg. */
const KEPT_SOLVERS = 6;

/** A class's lists share their puzzle, so its table is built once. */
function sharedSolvers(text: TerminalText): SolverSource {
  const kept = new Map<string, Solver>();
  return (spec) => {
    const key = specKey(spec);
    const solver = kept.get(key) ?? solverWithProgress(spec, text);
    kept.delete(key);
    kept.set(key, solver);
    for (const stale of [...kept.keys()].slice(0, -KEPT_SOLVERS)) kept.delete(stale);
    return solver;
  };
}

/** Undefined when there are more bytes than a list may have. */
async function readBytes(file: string): Promise<Uint8Array | undefined> {
  const stats = file === STANDARD_INPUT ? undefined : await stat(file);
  if (stats?.isFile()) return stats.size > MAX_LIST_BYTES ? undefined : readFile(file);
  // A pipe tells no size, and may never end.
  const stream: AsyncIterable<Buffer> = stats ? createReadStream(file) : process.stdin;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_LIST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function checkFile(file: string, settings: CheckSettings, solverFor: SolverSource): Promise<Report> {
  let bytes;
  try {
    bytes = await readBytes(file);
  } catch (error) {
    return unreadable({ kind: "cannot-open", code: String(errorCode(error)) });
  }
  if (!bytes) return unreadable({ kind: "too-large" });
  const text = decodeList(bytes);
  return text.ok ? checkList(text.value, settings, { solverFor }) : unreadable(text.fault);
}

/** File names and quoted text are a stranger's, and must not steer the terminal. JSON reads the escapes back. */
function printable(line: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return line.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escape);
}

function jsonLine(file: string, report: Report, settings: CheckSettings, text: TerminalText): string {
  const judged = report.verdict === "unreadable" ? undefined : report;
  const illegal = report.verdict === "illegal" ? report.illegal : undefined;
  return JSON.stringify({
    file,
    verdict: report.verdict,
    disks: judged?.puzzle.start.length ?? null,
    moves: judged?.moves ?? null,
    optimum: judged?.optimum.toString() ?? null,
    inferred: PUZZLE_SETTINGS.filter((name) => settings[name] === undefined),
    firstBadMove: illegal?.number ?? null,
    reason: illegal?.violation.kind ?? null,
    firstWastedMove: judged?.wasted?.number ?? null,
    message: describeReport(report, text.check).verdict,
    pegs: judged?.puzzle.pegs ?? null,
    from: judged ? makeEndpoint(judged.puzzle.start) : null,
    to: judged ? makeEndpoint(judged.puzzle.goal) : null,
    remaining: judged?.remaining.toString() ?? null,
    ignoredLines: judged?.reading.ignoredCount ?? null,
  });
}

function fullReport(report: Report, text: TerminalText): string[] {
  const { verdict, details, reading } = describeReport(report, text.check);
  if (report.verdict === "unreadable") return [verdict];
  const { firstMoves, ignored, ignoredCount } = report.reading;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
  const moves = firstMoves.map(
    ({ from, to, source }) => `${pegLetter(from)} → ${pegLetter(to)}   ${text.quoted(source)}`,
  );
  return [
    verdict,
    ...details,
    ...section(text.howRead, reading),
    ...section(text.firstMoves, moves),
    ...section(text.ignored(ignoredCount, ignored.length), ignored.map(text.quoted)),
  ];
}

function exitCode({ verdict }: Report): number {
  return verdict === "unreadable" ? 2 : Number(verdict !== "optimal");
}

export const check: Command = {
  flags: {
    ...PUZZLE_FLAGS,
    json: "boolean",
    swap: "boolean",
    order: "string",
    labels: "string",
    fields: "string",
    lines: "string",
  },
  maxPositionals: Infinity,
  help: ({ text }) => [text.checkHelp, text.puzzleFlags],

  async run({ values, switches, positionals, text }) {
    const settings: CheckSettings = { ...values, swap: switches.has("swap") };
    const parsed = parseSettings(settings);
    if (!parsed.ok) throw new UsageError(describe(text.check.causes, parsed.fault));
    const files = positionals.length > 0 ? positionals : [STANDARD_INPUT];
    if (files.includes(STANDARD_INPUT) && process.stdin.isTTY) console.error(text.askList);

    const solverFor = sharedSolvers(text);
    let worst = 0;
    for (const file of files) {
      const report = await checkFile(file, settings, solverFor);
      let lines;
      if (switches.has("json")) lines = [jsonLine(file, report, settings, text)];
      else if (files.length === 1) lines = fullReport(report, text);
      else lines = [`${file}: ${describeReport(report, text.check).verdict}`];
      await print(lines.map((line) => `${printable(line)}\n`));
      worst = Math.max(worst, exitCode(report));
    }
    return worst;
  },
};
