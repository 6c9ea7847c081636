import { checkList } from "../../checker/check";
import { withTimeline, type Checked } from "../../checker/playback";
import { unreadable, type Cause, type Report, type Verdict } from "../../checker/report";
import { range, tower, towerPeg } from "../../engine/position";
import { isTowerToTower, maxDisks, withDiskCount, type Puzzle } from "../../engine/puzzle";
import { allSettings } from "../../formats/puzzle";

export interface Printed {
  readonly stdout: string;
  /** The part of it that follows the program's first question, or all of it if there is none. */
  readonly answer: string;
  /** Where `logging` writes. */
  readonly stderr: string;
}

export interface OutputRequest {
  readonly printed: Printed;
  /** What the program was asked to solve. */
  readonly puzzle: Puzzle;
  /** The number from which its recursion counted down. */
  readonly calledFor?: number;
  /** Its names for the pegs, and its own puzzle, as another execution has shown them. One disk's move cannot. */
  readonly pegNames?: readonly string[];
  readonly ownPuzzle?: Puzzle;
  /** False if it was cut short. */
  readonly isWhole: boolean;
}

/** The report is for the puzzle that the program set out to solve. */
export interface Judged extends Checked {
  /** The verdict on the same moves as an answer to the puzzle that was asked. */
  readonly askedVerdict: Verdict;
}

/** More pegs have too many orders to try. */
const MAX_ORDERED_PEGS = 4;
const NO_MOVES: readonly Cause["kind"][] = ["empty", "no-moves"];
const NOTHING_TO_JUDGE: Judged = { report: unreadable({ kind: "no-moves" }), askedVerdict: "unreadable" };

function orders(names: readonly string[]): string[][] {
  if (names.length === 0) return [[]];
  return names.flatMap((name, index) => orders(names.toSpliced(index, 1)).map((rest) => [name, ...rest]));
}

/** The ways to lay a program's own names on the pegs, where the names do not tell. */
function namings(cause: Cause, pegs: number): string[][] {
  if (cause.kind === "peg-numbers") return [1, 0].map((first) => range(pegs).map((peg) => `${first + peg}`));
  if (cause.kind !== "peg-order" || pegs > MAX_ORDERED_PEGS) return [];
  return orders(range(pegs).map((peg) => cause.labels[peg] ?? "?".repeat(peg)));
}

/** Chance does not spell a solution, nor exactly what a known slip prints, so either shows what was meant. */
function fit(report: Report): number {
  if (report.verdict === "unreadable") return 0;
  if (report.verdict === "optimal") return 4;
  if (report.verdict === "not-shortest") return 3;
  return report.diagnosis ? 2 : 1;
}

function bestFit(first: Report, others: readonly Report[]): Report {
  return others.reduce((best, other) => (fit(other) > fit(best) ? other : best), first);
}

const soundMoves = (report: Report): number =>
  report.verdict === "unreadable" ? 0 : (report.wasted?.number ?? report.packed.length + 1) - 1;

function judgeAs(text: string, puzzle: Puzzle, pegNames?: readonly string[]): Report {
  const check = (labels?: readonly string[]): Report =>
    checkList(text, { ...allSettings(puzzle), labels: labels?.join() }, { withLines: true });
  const report = check();
  if (report.verdict !== "unreadable") return report;
  const named = (pegNames ? [pegNames] : namings(report.cause, puzzle.pegs)).map(check);
  const furthestFirst = named.toSorted((a, b) => soundMoves(b) - soundMoves(a));
  return bestFit(report, furthestFirst);
}

/** The puzzle that the moves solve by themselves. A single move shows no intent. */
function solvedAlone(text: string, calledFor: number | undefined): Puzzle | undefined {
  const alone = checkList(text, { disks: calledFor?.toString() });
  return alone.verdict === "optimal" && alone.moves > 1 ? alone.puzzle : undefined;
}

function withOwnCount(puzzle: Puzzle, disks: number | undefined): Puzzle {
  const fits = disks !== undefined && disks >= 1 && disks <= maxDisks(puzzle) && isTowerToTower(puzzle);
  return fits ? withDiskCount(puzzle, disks) : puzzle;
}

function withOtherGoals(puzzle: Puzzle): Puzzle[] {
  if (!isTowerToTower(puzzle)) return [];
  const free = range(puzzle.pegs).filter((peg) => ![puzzle.start, puzzle.goal].map(towerPeg).includes(peg));
  return free.map((peg) => ({ ...puzzle, goal: tower(puzzle.start.length, peg) }));
}

/**
 * Homework often has a count or a goal of its own. A base case that is off by one prints the same moves
 * as a count that is, so the count is the one that the recursion was called for, wherever that is known.
 */
function judgeAsMeant(text: string, request: OutputRequest, asked: Report): Report {
  const { puzzle, calledFor, pegNames, ownPuzzle, isWhole } = request;
  if (asked.verdict === "optimal") return asked;
  const hasAskedLength = asked.verdict !== "unreadable" && BigInt(asked.moves) === asked.optimum;
  const count = hasAskedLength ? undefined : calledFor;
  const alone = isWhole ? solvedAlone(text, count) : undefined;
  const sized = withOwnCount(puzzle, count ?? alone?.start.length);
  const asBefore = ownPuzzle && withOwnCount(ownPuzzle, sized.start.length);
  const rivals = isWhole
    ? [...withOtherGoals(sized), alone, asBefore].filter((one) => one !== undefined)
    : [];
  return bestFit(
    sized === puzzle ? asked : judgeAs(text, sized, pegNames),
    rivals.map((rival) => judgeAs(text, rival, pegNames)),
  );
}

const holdsMoves = (report: Report): boolean =>
  report.verdict === "unreadable" ? !NO_MOVES.includes(report.cause.kind) : report.moves > 0;

function judgeText(text: string, request: OutputRequest): Judged | undefined {
  const asked = judgeAs(text, request.puzzle, request.pegNames);
  if (!holdsMoves(asked)) return undefined;
  return { ...withTimeline(judgeAsMeant(text, request, asked)), askedVerdict: asked.verdict };
}

/** What comes before the first question is a greeting or a prompt, unless it makes a better list of moves. */
export function judgeOutput(request: OutputRequest): Judged {
  const { answer, stdout, stderr } = request.printed;
  const judged = judgeText(answer, request) ?? judgeText(stderr, request) ?? NOTHING_TO_JUDGE;
  const whole = stdout === answer ? undefined : judgeText(stdout, request);
  if (!whole || whole.report.verdict === "unreadable") return judged;
  return whole.report.moves > 1 && fit(whole.report) > fit(judged.report) ? whole : judged;
}
