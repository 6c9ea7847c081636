import type { ReadableReport } from "../../../checker/report";
import type { Puzzle } from "../../../engine/puzzle";
import type { Judged } from "../../../workers/program/judge";
import type { Execution } from "../python/execute";
import type { OutputLine, Question } from "./trace";

/** One execution of a program for one puzzle, and the checker's word on it. */
export interface Trial extends Omit<Execution, "writes"> {
  readonly asked: Puzzle;
  readonly output: readonly OutputLine[];
  readonly questions: readonly Question[];
  /** Missing if nothing was printed, or if the check failed. */
  readonly judged?: Judged;
}

/** A question beyond the answers, such as "Play again?", is an end like any other. */
export function ranToEnd({ ending }: Pick<Execution, "ending">): boolean {
  return ending.kind === "finished" || ending.kind === "unanswered";
}

export function readableReport({ judged }: Trial): ReadableReport | undefined {
  return judged?.report.verdict === "unreadable" ? undefined : judged?.report;
}

export const disksOf = ({ asked }: Trial): number => asked.start.length;

/** The program's name for each peg from A on, if it has named them all. */
export function pegNamesOf(trial: Trial): readonly string[] | undefined {
  const labels = readableReport(trial)?.reading.labels;
  return labels?.every((label) => /[^?]/.test(label)) ? labels : undefined;
}
