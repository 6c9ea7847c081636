import { withDiskCount } from "../engine/puzzle";
import { allSettings } from "../formats/puzzle";
import { hasOtherCounts } from "./assignment";
import type { Course } from "./course";
import type { Examination } from "./examination";
import { isSolution, movesIn, ranToEnd, readableReport, type Reading, type Trial } from "./trial";
import { callFor, type Way } from "./way";

/** A function that drops what its inner calls return gives the same moves as one that makes none. */
function withoutFalseBlame(reading: Reading, way: Way | undefined): Reading {
  const [{ judged }, report] = [reading, readableReport(reading)];
  if (!judged || report?.diagnosis !== "both-calls-missing" || !way?.entry.isRecursive) return reading;
  return { ...reading, judged: { ...judged, report: { ...report, diagnosis: undefined } } };
}

/** As many moves as a tower needs are read for that tower, whatever count was given or a heading repeats. */
export async function readAlone(
  { read }: Examination,
  reading: Reading,
  pegNames?: readonly string[],
): Promise<Reading> {
  const height = Math.log2(movesIn(reading) + 1);
  return Number.isInteger(height) && height > 1
    ? read(reading, { disks: String(height) }, pegNames)
    : reading;
}

export async function tryCount(examination: Examination, course: Course, disks: number): Promise<Trial> {
  const { run, read } = examination;
  const { way, pegNames } = course;
  const asked = withDiskCount(course.puzzle, disks);
  const transcript = await run(disks, way && callFor(way, disks));
  const reading = withoutFalseBlame(await read(transcript, allSettings(asked), pegNames), way);
  const report = readableReport(reading);
  const trial = { ...reading, asked, earned: reading.judged?.report.verdict };
  if (report?.verdict === "optimal") return { ...trial, solution: reading.judged };
  if (!report || !ranToEnd(reading) || !hasOtherCounts(asked)) return trial;
  const alone = await readAlone(examination, reading, pegNames);
  const solution = isSolution(alone) ? alone.judged : undefined;
  return { ...trial, solution, judged: (report.diagnosis ? undefined : solution) ?? reading.judged };
}
