// Gives a program its puzzle, by the first of these that applies: it reads a count, it calls a function with
// one, or it has a function that can be called.

import { COUNT, hasOtherCounts, otherCounts, tidyAnswers, type Assignment } from "./assignment";
import { chooseWay } from "./chooseWay";
import { courseOf, withNamesOf, type Course } from "./course";
import type { Doubt } from "./doubt";
import { examine, type Examination, type Examiner } from "./examination";
import type { Crash } from "./execution";
import { forEveryCount, unlessFixed } from "./fixed";
import { isSolution, movesIn, type Reading, type Trial } from "./trial";
import { tryCount } from "./tryCount";
import type { Way } from "./way";

/** A program's trials. The student's Run and the teacher's marks both make it here, so they agree. */
export interface Assessment {
  readonly source: string;
  readonly assignment: Assignment;
  /** What was given the counts. */
  readonly marked: "program" | "function";
  /** The first is for the assignment's own count. */
  readonly trials: readonly [Trial, ...Trial[]];
  readonly doubts: readonly Doubt[];
  /** Where a function was marked: the error that its program ends in, as it is written. */
  readonly ownError?: { readonly crash: Crash; readonly line?: number };
  /** False while more counts are to come, and after Stop. */
  readonly isComplete: boolean;
}

/** A program that reads its count is run with it, unless it then ends with no move made. */
function readsCount(asWritten: Reading): boolean {
  return !!asWritten.hasRead && (asWritten.ending.kind !== "finished" || movesIn(asWritten) > 0);
}

async function doubtsAbout(
  way: Way | undefined,
  asWritten: Reading,
  examination: Examination,
): Promise<Doubt[]> {
  if (!way) return tidyAnswers(examination.assignment.answers).includes(COUNT) ? [] : [{ kind: "no-count" }];
  const { entry, goesOn } = way;
  // What is printed after a call may hang on the program's own count, unless the call does all the work.
  const mayBeTied = entry.isTied || (goesOn && !entry.isRecursive && !entry.name.endsWith("__init__"));
  const isExcused = mayBeTied && (entry.kind === "made" || isSolution(await examination.read(asWritten, {})));
  return isExcused ? [{ kind: "tied" }] : [];
}

function errorOf(asWritten: Reading): Assessment["ownError"] {
  const { ending, at } = asWritten;
  return ending.kind === "crashed" && ending.error !== "SystemExit"
    ? { crash: ending, line: at?.line }
    : undefined;
}

/** `onTrial` hears of each trial as it ends, so that the first verdict does not wait for the others. */
export async function assess(
  source: string,
  assignment: Assignment,
  examiner: Examiner,
  onTrial?: (soFar: Assessment) => void,
): Promise<Assessment> {
  const examination = examine(source, assignment, examiner);
  const isStopped = (): boolean => examiner.signal.aborted;
  const { puzzle } = assignment;
  const plain: Course = { puzzle, doubts: [] };
  const asWritten = await tryCount(examination, plain, puzzle.start.length);
  const start = { source, assignment, marked: "program", doubts: [], isComplete: false } as const;

  // Where there is only one count, a program that solves it has nothing more to show.
  const isSettled = readsCount(asWritten) || (!hasOtherCounts(puzzle) && asWritten.earned === "optimal");
  const way = isSettled ? undefined : await chooseWay(examination, asWritten);
  if (isStopped()) return { ...start, trials: [asWritten] };
  if (!way && !asWritten.hasRead)
    return { ...start, ...(await forEveryCount(examination, asWritten)), isComplete: true };

  const chosen = !way && asWritten.earned === "optimal" ? plain : await courseOf(examination, way);
  const first = chosen === plain ? asWritten : await tryCount(examination, chosen, puzzle.start.length);
  const course = withNamesOf(first, chosen);
  let assessment: Assessment = {
    ...start,
    marked: way ? "function" : "program",
    trials: [first],
    doubts: [
      ...course.doubts,
      ...(await doubtsAbout(way, asWritten, examination)),
      ...(first.returnsDefault ? [{ kind: "shared-list" } as const] : []),
    ],
    ownError: way && errorOf(asWritten),
  };
  for (const disks of otherCounts(assignment)) {
    onTrial?.(assessment);
    const trial = await tryCount(examination, course, disks);
    if (isStopped()) return assessment;
    assessment = { ...assessment, trials: [...assessment.trials, trial] };
  }
  return { ...assessment, ...unlessFixed(assessment), isComplete: !isStopped() };
}
