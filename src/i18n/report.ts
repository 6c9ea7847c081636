import { isCountGuessed, type ReadableReport, type Report } from "../checker/report";
import { stacks, type Position } from "../engine/position";
import { MIN_PEGS, type Puzzle } from "../engine/puzzle";
import { makeEndpoint, pegLetter } from "../formats/notation";
import { PUZZLE_SETTINGS } from "../formats/puzzle";
import { letteredState } from "../formats/solution";
import { describe } from "./describe";
import type { CheckText } from "./en/check";
import { excerpt } from "./format";

export interface ReportText {
  readonly verdict: string;
  /** The puzzle that the list was judged against, in a sentence. */
  readonly puzzle?: string;
  /** Where the list goes wrong, and by how much. */
  readonly details: string[];
  /** The slip in a program that would print exactly this list. */
  readonly likelyCause?: string;
  /** How the list was read, as short lines. */
  readonly reading: string[];
}

function judgementOf(report: ReadableReport, text: CheckText): string {
  const goal = makeEndpoint(report.puzzle.goal);
  switch (report.verdict) {
    case "optimal":
      return (report.proved ? text.optimal : text.bestKnown)(report.moves, goal);
    case "not-shortest":
      return (report.proved ? text.notShortest : text.overBestKnown)(report.moves, goal, report.optimum);
    case "unfinished":
      return report.remaining === undefined
        ? text.stopsShort(report.moves, goal)
        : text.unfinished(report.moves, goal, report.remaining);
    case "wrong-goal":
      return text.wrongGoal(pegLetter(report.reached), goal);
    case "illegal":
      return text.illegal(report.illegal.number, report.illegal.violation);
  }
}

/** The finding, with whatever it would mislead without. */
export function describeVerdict(report: Report, text: CheckText): string {
  if (report.verdict === "unreadable") {
    const refusal = describe(text.causes, report.cause);
    return report.encoding ? text.readAs(refusal, report.encoding) : refusal;
  }
  const { puzzle, solves } = report;
  const judgement = judgementOf(report, text);
  // An illegal move is one whatever the count, but every other verdict rests on it.
  const isAssumed = report.verdict !== "illegal" && isCountGuessed(report.reading);
  const counted = isAssumed ? text.assuming(judgement, puzzle.start.length) : judgement;
  const { assumedSmallest } = report.reading;
  const verdict = assumedSmallest ? text.assumingSmallest(counted, assumedSmallest) : counted;
  // "Wrong goal" says by itself what the list solves.
  if (!solves || report.verdict === "wrong-goal") return verdict;
  return text.solvesOther(describePuzzle(solves, text), describePuzzle(puzzle, text), verdict);
}

function likelyCauseOf({ diagnosis, solves }: ReadableReport, text: CheckText): string | undefined {
  return diagnosis && (solves ? text.eitherCause : text.likelyCause)(text.diagnoses[diagnosis]);
}

function detailsOf(report: ReadableReport, text: CheckText): string[] {
  const { puzzle, wasted } = report;
  const drawn = (position: Position): string => letteredState(stacks(position, puzzle.pegs));
  const details: string[] = [];
  if (report.verdict === "illegal") {
    const { number, source, disk = 1 } = report.illegal;
    details.push(text.source(number, source));
    if (disk > puzzle.start.length) details.push(text.noSuchDisk(disk));
    details.push(text.before(drawn(report.position)));
  }
  if (report.verdict === "unfinished" || report.verdict === "wrong-goal")
    details.push(text.ends(drawn(report.position)));
  if (report.verdict === "wrong-goal" && report.remaining) details.push(text.remaining(report.remaining));
  if (wasted) {
    const advice = wasted.better ? text.better(text.instruction(wasted.better)) : text.alreadySolved;
    details.push(text.wasted(wasted.number, wasted.source), advice);
  }
  if (report.verdict === "not-shortest" && report.proved)
    details.push(text.excess(BigInt(report.moves) - report.optimum));
  if (report.cut) details.push(text.cuts[report.cut.kind](report.cut.source));
  if (report.remaining !== 0n && report.moves < report.optimum)
    details.push(text.tooFew(report.moves, report.optimum));
  if (report.idleDisk) details.push(text.idleDisk(report.idleDisk));
  return details;
}

function readingOf({ puzzle, reading }: ReadableReport, text: CheckText): string[] {
  const values = {
    disks: String(puzzle.start.length),
    pegs: String(puzzle.pegs),
    rules: text.rules[puzzle.rules],
    from: makeEndpoint(puzzle.start),
    to: makeEndpoint(puzzle.goal),
  };
  const lines = PUZZLE_SETTINGS.map((name) => {
    const origin = reading.stated.includes(name)
      ? "stated"
      : reading.inferred.includes(name)
        ? "inferred"
        : "given";
    return text.setting(text.settings[name], values[name], text.origins[origin]);
  });
  if (reading.labels.some((label, peg) => label !== pegLetter(peg))) {
    const pairs = reading.labels.flatMap((label, peg) =>
      label ? `${pegLetter(peg)} = ${excerpt(label)}` : [],
    );
    lines.push(text.labels(pairs));
  }
  if (reading.form === "positions") lines.push(text.fromPositions);
  if (reading.swapped) lines.push(text.swapped);
  if (reading.diskOrder === "largest") lines.push(text.largestFirst);
  return lines;
}

export function describePuzzle({ pegs, rules, start, goal }: Puzzle, text: CheckText): string {
  return text.puzzle(start.length, makeEndpoint(start), makeEndpoint(goal), [
    ...(pegs > MIN_PEGS ? [text.pegCount(pegs)] : []),
    ...(rules === "classic" ? [] : [text.ruleName(text.rules[rules])]),
  ]);
}

/** A report in words, the same for the page and the terminal. */
export function describeReport(report: Report, text: CheckText): ReportText {
  const verdict = describeVerdict(report, text);
  if (report.verdict === "unreadable") return { verdict, details: [], reading: [] };
  return {
    verdict,
    puzzle: text.judgedAs(describePuzzle(report.puzzle, text)),
    details: detailsOf(report, text),
    likelyCause: likelyCauseOf(report, text),
    reading: readingOf(report, text),
  };
}
