// Gives a program its puzzle, by the first of these that applies: it reads a count, it calls a function with
// one, or it has a function that can be called.

import { samePuzzle, withDiskCount } from "../engine/puzzle";
import { pegLetter } from "../formats/notation";
import { allSettings } from "../formats/puzzle";
import { COUNT, countsOf, hasOtherCounts, tidyAnswers, type Assignment } from "./assignment";
import { chooseWay } from "./chooseWay";
import { courseOf, type Course } from "./course";
import type { Doubt } from "./doubt";
import { examine, type Examination, type Examiner } from "./examination";
import type { Crash } from "./execution";
import { isSolution, movesIn, pegNamesOf, ranToEnd, readableReport, type Reading, type Trial } from "./trial";
import { callFor, type Way } from "./way";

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

async function tryCount({ run, read }: Examination, course: Course, disks: number): Promise<Trial> {
  const { way, pegNames } = course;
  const asked = withDiskCount(course.puzzle, disks);
  const transcript = await run(disks, way && callFor(way, disks));
  const reading = await read(transcript, allSettings(asked), pegNames);
  const report = readableReport(reading);
  const trial = { ...reading, asked, earned: reading.judged?.report.verdict };
  if (report?.verdict === "optimal") return { ...trial, solution: reading.judged };
  if (!report || !ranToEnd(reading) || !hasOtherCounts(asked)) return trial;
  const alone = await read(transcript, {}, pegNames);
  const solution = isSolution(alone) ? alone.judged : undefined;
  return { ...trial, solution, judged: (report.diagnosis ? undefined : solution) ?? reading.judged };
}

/** The names that the first trial has shown hold for the rest, so the goal cannot change with the count. */
function withNamesOf(first: Trial, course: Course): Course {
  const names = pegNamesOf(first);
  const areOwn = names?.some((name, peg) => name !== pegLetter(peg));
  return areOwn && !course.pegNames ? { ...course, pegNames: names } : course;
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

/** A program that nothing can give a count does the same for each. */
async function assessUnchanged(
  start: Omit<Assessment, "trials">,
  examination: Examination,
  first: Trial,
): Promise<Assessment> {
  const { assignment } = examination;
  const isFixed = hasOtherCounts(assignment.puzzle) && movesIn(first) > 0;
  const alone = isFixed ? await examination.read(first, {}) : undefined;
  const trial = alone && readableReport(alone) ? { ...first, judged: alone.judged } : first;
  const others = otherCounts(assignment).map((disks) => ({
    ...trial,
    asked: withDiskCount(trial.asked, disks),
  }));
  return { ...start, trials: [trial, ...others], doubts: isFixed ? [{ kind: "fixed" }] : [] };
}

/** One that takes a count, but solves the same puzzle for each, is a fixed list too. */
function unlessFixed(assessment: Assessment): Assessment {
  const { trials, doubts } = assessment;
  const [first, ...others] = trials.map((trial) => ({ ...trial, judged: trial.solution }));
  const own = first && isSolution(first) ? readableReport(first)?.puzzle : undefined;
  const solvesOwn = (trial: Trial): boolean => {
    const puzzle = readableReport(trial)?.puzzle;
    return !!own && !!puzzle && samePuzzle(puzzle, own);
  };
  if (!first || others.length === 0 || !others.every(solvesOwn)) return assessment;
  const hasNoCount = doubts.some(({ kind }) => kind === "no-count");
  return { ...assessment, trials: [first, ...others], doubts: hasNoCount ? doubts : [{ kind: "fixed" }] };
}

const otherCounts = (assignment: Assignment): number[] =>
  countsOf(assignment).filter((disks) => disks !== assignment.puzzle.start.length);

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
    return assessUnchanged({ ...start, isComplete: true }, examination, asWritten);

  const chosen = !way && asWritten.earned === "optimal" ? plain : await courseOf(examination, way);
  const first = chosen === plain ? asWritten : await tryCount(examination, chosen, puzzle.start.length);
  const course = withNamesOf(first, chosen);
  const { ending, at } = asWritten;
  let assessment: Assessment = {
    ...start,
    marked: way ? "function" : "program",
    trials: [first],
    doubts: [...course.doubts, ...(await doubtsAbout(way, asWritten, examination))],
    ownError:
      way && ending.kind === "crashed" && !ranToEnd(asWritten)
        ? { crash: ending, line: at?.line }
        : undefined,
  };
  for (const disks of otherCounts(assignment)) {
    onTrial?.(assessment);
    const trial = await tryCount(examination, course, disks);
    if (isStopped()) return assessment;
    assessment = { ...assessment, trials: [...assessment.trials, trial] };
  }
  return unlessFixed({ ...assessment, isComplete: !isStopped() });
}
