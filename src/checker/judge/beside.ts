// A whole solution of the task is not failed for what stands beside it: a title, a false start, a "what if".

import { at, samePosition } from "../../engine/position";
import { sliceOf, type MoveList, type Surroundings } from "../list";
import { isCountGuessed, type ReadableReport, type Report } from "../report";
import { doubtfulLine } from "./twoReadings";
import { tryList, type Task, type Trial } from "./verdict";

/** One move is a solution only by chance. */
const FEWEST_MOVES = 2;
const MAX_BREAKS = 8;

/** Each stretch as long as a solution that ends with the list, or at a break in it. */
function stretchesOf(list: MoveList, breaks: Surroundings["breaks"], report: ReadableReport): MoveList[] {
  const { moves, optimum, reading } = report;
  if (optimum >= moves) {
    // A count that was guessed from the moves may have grown with the extra ones.
    const length = 2 ** Math.floor(Math.log2(moves + 1)) - 1;
    return isCountGuessed(reading) && length < moves ? [sliceOf(list, moves - length, moves)] : [];
  }
  const length = Number(optimum);
  const ends = breaks
    .filter((offset) => offset >= at(list.offsets, length))
    .slice(0, MAX_BREAKS)
    .map((offset) => list.offsets.findIndex((move) => move >= offset));
  return [moves, ...ends].filter((end) => end >= length).map((end) => sliceOf(list, end - length, end));
}

/** Whether it is optimal from where the list began, with every disk that the list numbers. */
function solvesSameTower(list: MoveList, first: ReadableReport, other: Report): boolean {
  if (other.verdict !== "optimal") return false;
  const { puzzle } = other;
  const disks = puzzle.start.length;
  const isWhole = disks === first.puzzle.start.length || list.distinct.every(({ disk = 0 }) => disk <= disks);
  return isWhole && samePosition(puzzle.start, first.puzzle.start.slice(0, disks));
}

/** A list that is wholly legal is judged as it stands, and so is one that solves another tower. */
function byStretch(task: Task, { breaks }: Surroundings, first: Trial): Report | undefined {
  const { list, report } = first;
  if (report.verdict !== "illegal" || report.solves) return undefined;
  for (const stretch of stretchesOf(list, breaks, report)) {
    const { length } = stretch.order;
    if (length < FEWEST_MOVES) continue;
    const other = tryList(task, stretch);
    if (!solvesSameTower(list, report, other.report)) continue;
    const isAtStart = stretch.offsets[0] === list.offsets[0];
    return doubtfulLine(at(list.offsets, isAtStart ? length : 0), first, other);
  }
  return undefined;
}

/** A solution that is given up stays so, unless what follows it is the solution of another puzzle. */
function byAttempt(task: Task, { others }: Surroundings, first: Trial): Report | undefined {
  if (first.report.verdict === "unreadable") return undefined;
  const { solves, puzzle } = first.report;
  const solvesTask = ({ report }: Trial): boolean =>
    report.verdict === "optimal" &&
    report.moves >= FEWEST_MOVES &&
    report.puzzle.start.length >= puzzle.start.length;
  const other = others()
    .filter(({ isWithdrawn }) => !isWithdrawn || solves)
    .map(({ list }) => tryList(task, list))
    .find(solvesTask);
  return other && doubtfulLine(at(first.list.offsets, 0), first, other);
}

/** A refusal, if the list fails but a whole solution of the task stands in it or before it. */
export function solutionBeside(task: Task, surroundings: Surroundings, trial: Trial): Report | undefined {
  return byStretch(task, surroundings, trial) ?? byAttempt(task, surroundings, trial);
}
