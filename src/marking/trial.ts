import type { ReadableReport, Verdict } from "../checker/report";
import type { Puzzle } from "../engine/puzzle";
import type { Execution } from "./execution";
import type { Judged } from "./judge";
import type { OutputLine, Question } from "./trace";

/** An execution, with what it wrote sorted into lines and questions. */
export interface Transcript extends Omit<Execution, "writes"> {
  readonly output: readonly OutputLine[];
  readonly questions: readonly Question[];
}

/** An execution, and the checker's word on it. */
export interface Reading extends Transcript {
  /** Missing if nothing was printed, or if the check failed. */
  readonly judged?: Judged;
}

/** The reading for one count. If its moves solve another puzzle, and no slip explains that, it is judged for that one. */
export interface Trial extends Reading {
  readonly asked: Puzzle;
  /** The verdict on its moves as an answer to what was asked. */
  readonly earned?: Verdict;
  /** Its moves as a shortest solution, of whichever puzzle. */
  readonly solution?: Judged;
}

export function readableReport({ judged }: Reading): ReadableReport | undefined {
  return judged?.report.verdict === "unreadable" ? undefined : judged?.report;
}

export const movesIn = (reading: Reading): number => readableReport(reading)?.moves ?? 0;

/** One move is the shortest way from anywhere to somewhere, so it shows nothing. */
export const isSolution = (reading: Reading): boolean =>
  readableReport(reading)?.verdict === "optimal" && movesIn(reading) > 1;

/** A question beyond the answers, such as "Play again?", is an end like any other. So is `sys.exit("Done")`. */
export function ranToEnd(reading: Reading): boolean {
  const { ending } = reading;
  if (ending.kind === "crashed") return ending.error === "SystemExit" && movesIn(reading) > 0;
  return ending.kind === "finished" || ending.kind === "unanswered";
}

export const disksOf = ({ asked }: Trial): number => asked.start.length;

/** The program's name for each peg from A on, if it has named them all. */
export function pegNamesOf(reading: Reading): readonly string[] | undefined {
  const labels = readableReport(reading)?.reading.labels;
  return labels?.every((label) => /[^?]/.test(label)) ? labels : undefined;
}
