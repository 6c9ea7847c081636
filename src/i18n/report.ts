import type { ReadableReport, Report } from "../checker/report";
import { stacks, type Position } from "../engine/position";
import { makeEndpoint, pegLetter } from "../formats/notation";
import { PUZZLE_SETTINGS } from "../formats/puzzle";
import { letteredState } from "../formats/solution";
import { describe } from "./describe";
import type { CheckText } from "./en/check";
import { excerpt } from "./format";

export interface ReportText {
  readonly verdict: string;
  /** Where the list goes wrong, and by how much. */
  readonly details: string[];
  /** How the list was read, as short lines. */
  readonly reading: string[];
}

function verdictOf(report: ReadableReport, text: CheckText): string {
  const goal = makeEndpoint(report.puzzle.goal);
  switch (report.verdict) {
    case "optimal":
      return text.optimal(report.moves, goal);
    case "not-shortest":
      return text.notShortest(report.moves, goal, report.optimum);
    case "unfinished":
      return text.unfinished(report.moves, goal, report.remaining);
    case "wrong-goal":
      return text.wrongGoal(pegLetter(report.reached), goal);
    case "illegal":
      return text.illegal(report.illegal.number, describe(text.violations, report.illegal.violation));
  }
}

function detailsOf(report: ReadableReport, text: CheckText): string[] {
  const { puzzle, wasted } = report;
  const drawn = (position: Position): string => letteredState(stacks(position, puzzle.pegs));
  const details: string[] = [];
  if (report.verdict === "illegal") {
    const { number, source, before } = report.illegal;
    details.push(text.source(number, source), text.before(drawn(before)));
  }
  if (report.verdict === "unfinished") details.push(text.ends(drawn(report.position)));
  if (report.verdict === "wrong-goal")
    details.push(text.ends(drawn(report.position)), text.remaining(report.remaining));
  if (wasted) {
    const advice = wasted.better ? text.better(text.instruction(wasted.better)) : text.alreadySolved;
    details.push(text.wasted(wasted.number, wasted.source), advice);
  }
  if (report.verdict === "not-shortest") details.push(text.excess(BigInt(report.moves) - report.optimum));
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

/** A report in words, the same for the page and the terminal. */
export function describeReport(report: Report, text: CheckText): ReportText {
  if (report.verdict === "unreadable") {
    return { verdict: describe(text.causes, report.cause), details: [], reading: [] };
  }
  return {
    verdict: verdictOf(report, text),
    details: detailsOf(report, text),
    reading: readingOf(report, text),
  };
}
