import type { Puzzle } from "../../../engine/puzzle";
import type { Judged, OutputRequest } from "../../../workers/program/judge";
import type { Execution } from "../python/execute";
import { answersFor, puzzlesOf, type Assignment } from "./assignment";
import { outputLines, printedIn, questionsIn } from "./trace";
import { disksOf, pegNamesOf, ranToEnd, readableReport, type Trial } from "./trial";

/** A program's trials. The student's Run and the teacher's marks both make it here, so they agree. */
export interface Assessment {
  readonly source: string;
  readonly assignment: Assignment;
  /** The first is for the assignment's own puzzle. */
  readonly trials: readonly [Trial, ...Trial[]];
  /** False while more sizes are to come, and after Stop. */
  readonly isComplete: boolean;
}

export interface Examiner {
  readonly execute: (answers: readonly string[]) => Promise<Execution>;
  readonly judge: (request: OutputRequest) => Promise<Judged | undefined>;
  readonly signal: AbortSignal;
}

async function tryOn(
  asked: Puzzle,
  assignment: Assignment,
  examiner: Examiner,
  first?: Trial,
): Promise<Trial> {
  const { writes, ...execution } = await examiner.execute(answersFor(assignment, asked));
  const output = outputLines(writes);
  const printed = printedIn(output);
  const { calledFor } = execution;
  const request = {
    printed,
    puzzle: asked,
    calledFor,
    pegNames: first && pegNamesOf(first),
    ownPuzzle: first && readableReport(first)?.puzzle,
    isWhole: ranToEnd(execution),
  };
  const judged = (printed.stdout + printed.stderr).trim() ? await examiner.judge(request) : undefined;
  return { ...execution, asked, output, questions: questionsIn(writes), judged };
}

/** An endless loop costs the time limit once. Too much output may only mean too many disks. */
function rulesOut(trial: Trial, puzzle: Puzzle): boolean {
  const { kind } = trial.ending;
  if (kind === "output-limit") return puzzle.start.length > disksOf(trial);
  return kind === "time-limit" || kind === "lost";
}

/** `onTrial` hears of each trial as it ends, so that the first verdict does not wait for the others. */
export async function assess(
  source: string,
  assignment: Assignment,
  examiner: Examiner,
  onTrial?: (soFar: Assessment) => void,
): Promise<Assessment> {
  const first = await tryOn(assignment.puzzle, assignment, examiner);
  let assessment: Assessment = { source, assignment, trials: [first], isComplete: false };
  onTrial?.(assessment);
  for (const puzzle of puzzlesOf(assignment).slice(1)) {
    if (examiner.signal.aborted || assessment.trials.some((trial) => rulesOut(trial, puzzle))) continue;
    const trial = await tryOn(puzzle, assignment, examiner, first);
    if (trial.ending.kind === "stopped") break;
    assessment = { ...assessment, trials: [...assessment.trials, trial] };
    onTrial?.(assessment);
  }
  return { ...assessment, isComplete: !examiner.signal.aborted };
}
