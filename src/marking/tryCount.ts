import { withDiskCount } from "../engine/puzzle";
import { allSettings } from "../formats/puzzle";
import { hasOtherCounts } from "./assignment";
import type { Course } from "./course";
import type { Examination } from "./examination";
import { isSolution, ranToEnd, readableReport, type Reading, type Trial } from "./trial";
import { callFor, type Way } from "./way";

/** A function that drops what its inner calls return gives the same moves as one that makes none. */
function withoutFalseBlame(reading: Reading, way: Way | undefined): Reading {
  const [{ judged }, report] = [reading, readableReport(reading)];
  if (!judged || report?.diagnosis !== "both-calls-missing" || !way?.entry.isRecursive) return reading;
  return { ...reading, judged: { ...judged, report: { ...report, diagnosis: undefined } } };
}

export async function tryCount({ run, read }: Examination, course: Course, disks: number): Promise<Trial> {
  const { way, pegNames } = course;
  const asked = withDiskCount(course.puzzle, disks);
  const transcript = await run(disks, way && callFor(way, disks));
  const reading = withoutFalseBlame(await read(transcript, allSettings(asked), pegNames), way);
  const report = readableReport(reading);
  const trial = { ...reading, asked, earned: reading.judged?.report.verdict };
  if (report?.verdict === "optimal") return { ...trial, solution: reading.judged };
  if (!report || !ranToEnd(reading) || !hasOtherCounts(asked)) return trial;
  // The moves tell the count, where a heading may only repeat the one that was given.
  const height = Math.log2(report.moves + 1);
  const alone = await read(transcript, Number.isInteger(height) ? { disks: String(height) } : {}, pegNames);
  const solution = isSolution(alone) ? alone.judged : undefined;
  return { ...trial, solution, judged: (report.diagnosis ? undefined : solution) ?? reading.judged };
}
