import { checkList } from "../checker/check";
import { withTimeline, type Checked } from "../checker/playback";
import { unreadable, type Cause, type Report } from "../checker/report";
import { range } from "../engine/position";
import { MIN_PEGS } from "../engine/puzzle";
import { pegLetter } from "../formats/notation";
import type { PuzzleSettings } from "../formats/puzzle";
import { unpackMove } from "../game/timeline";
import type { Printed } from "./trace";

export interface OutputRequest {
  readonly printed: Printed;
  /** What is left out follows from the moves. */
  readonly puzzle: PuzzleSettings;
  /** The program's name for each peg, or "", as other executions have shown them. One disk's move cannot. */
  readonly pegNames?: readonly string[];
}

export interface Judged extends Checked {
  /** The program's names for the pegs, in the order that they first appear. */
  readonly names: readonly string[];
}

/** More pegs have too many orders to try. */
const MAX_ORDERED_PEGS = 4;
/** A shortest solution has used every peg by then. */
const OPENING_MOVES = 32;
const NO_MOVES: readonly Cause["kind"][] = ["empty", "no-moves"];

function namesIn(report: Report): readonly string[] {
  if (report.verdict === "unreadable") return "labels" in report.cause ? report.cause.labels : [];
  const { packed, firstMoves, reading } = report;
  const opening = range(Math.min(packed.length, OPENING_MOVES)).map((index) => unpackMove(packed, index));
  const pegs = [...firstMoves, ...opening].flatMap(({ from, to }) => [from, to]);
  return [...new Set(pegs.map((peg) => reading.labels[peg] ?? ""))].filter(Boolean);
}

function orders(names: readonly string[]): string[][] {
  if (names.length === 0) return [[]];
  return names.flatMap((name, index) => orders(names.toSpliced(index, 1)).map((rest) => [name, ...rest]));
}

/** The ways to lay the names that were found on the pegs that have none yet. */
function namings(known: readonly string[], found: readonly string[]): string[][] {
  const open = range(known.length).filter((peg) => !known[peg]);
  const unplaced = found.filter((name) => !known.includes(name));
  const others = open.map((_, index) => unplaced[index] ?? "?".repeat(index + 1));
  return (open.length > MAX_ORDERED_PEGS ? [others] : orders(others)).map((order) =>
    known.map((name, peg) => order[open.indexOf(peg)] ?? name),
  );
}

/** Chance does not spell a solution, nor exactly what a known slip prints, so either shows what was meant. */
function fit(report: Report): number {
  if (report.verdict === "unreadable") return 0;
  if (report.verdict === "optimal") return 4;
  if (report.verdict === "not-shortest") return 3;
  return report.diagnosis ? 2 : 1;
}

const movesOf = (report: Report): number => (report.verdict === "unreadable" ? 0 : report.moves);

const soundMoves = (report: Report): number =>
  report.verdict === "unreadable" ? 0 : (report.wasted?.number ?? report.packed.length + 1) - 1;

/** Of equals, the first. */
function bestFit(first: Report, others: readonly Report[]): Report {
  const lead = (a: Report, b: Report): number => fit(a) - fit(b) || soundMoves(a) - soundMoves(b);
  return others.reduce((best, other) => (lead(other, best) > 0 ? other : best), first);
}

/** Where the checker's own order of the names may not be the program's. */
function otherNamings(report: Report, found: readonly string[], pegs: number): string[][] {
  const cause = report.verdict === "unreadable" ? report.cause.kind : undefined;
  if (cause === "peg-numbers") return [1, 0].map((first) => range(pegs).map((peg) => `${first + peg}`));
  // Beside A and C, any name is the spare peg's.
  const letters = range(pegs).map((peg) => found.find((name) => name === pegLetter(peg)) ?? "");
  const lettered = letters.filter(Boolean).length;
  if (lettered > 1) return lettered < found.length ? namings(letters, found) : [];
  return cause === "peg-order" ? namings(letters, found) : [];
}

function judgeText(text: string, { puzzle, pegNames }: OutputRequest): Report {
  const check = (labels?: readonly string[]): Report =>
    checkList(text, { ...puzzle, labels: labels?.join() }, { withLines: true });
  const report = check(pegNames?.every(Boolean) ? pegNames : undefined);
  if (pegNames ? pegNames.every(Boolean) : report.verdict === "optimal") return report;
  const found = namesIn(checkList(text, { disks: puzzle.disks }));
  if (!pegNames)
    return bestFit(report, otherNamings(report, found, Number(puzzle.pegs ?? MIN_PEGS)).map(check));
  const [first = report, ...others] = namings(pegNames, found).map(check);
  return bestFit(first, others);
}

const holdsMoves = (report: Report): boolean =>
  report.verdict === "unreadable" ? !NO_MOVES.includes(report.cause.kind) : report.moves > 0;

function chooseReport(request: OutputRequest): Report {
  const { answer, returned, stdout, stderr } = request.printed;
  const judge = (text: string): Report[] =>
    (text.trim() ? [judgeText(text, request)] : []).filter(holdsMoves);
  const given = [...judge(answer), ...judge(returned)];
  const [first = unreadable({ kind: "no-moves" }), ...others] = given.length > 0 ? given : judge(stderr);
  // Printed lines may only trace the calls, but a returned list that is as long is the answer itself.
  const report =
    others.find((list) => movesOf(list) > 0 && movesOf(list) === movesOf(first)) ?? bestFit(first, others);
  // What comes before the first question is a greeting or a prompt, unless it makes a better list of moves.
  const [whole] = stdout === answer ? [] : judge(stdout);
  return whole && movesOf(whole) > 1 && fit(whole) > fit(report) ? whole : report;
}

/** Finds the moves in what a program has printed or returned, and judges them. */
export function judgeOutput(request: OutputRequest): Judged {
  const report = chooseReport(request);
  return { ...withTimeline(report), names: namesIn(report) };
}
