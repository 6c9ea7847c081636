import { range } from "../engine/position";
import { isTowerToTower, type Puzzle } from "../engine/puzzle";

/** In the answers, this stands for the disk count. */
export const COUNT = "#";
export const MOST_DISKS_TRIED = 6;

/** What every program of a class is asked to solve. */
export interface Task {
  readonly puzzle: Puzzle;
  /** Whether a link has set the puzzle. If not, a program may choose its own pegs. */
  readonly isTask: boolean;
}

export interface Assignment extends Task {
  /** For `input()`, one a line, as they were typed. */
  readonly answers: string;
}

/** An input method gives the sign at full width. */
export const tidyAnswers = (typed: string): string => typed.trimEnd().replaceAll("＃", COUNT) || COUNT;

export function answersFor({ answers }: Assignment, disks: number): string[] {
  return tidyAnswers(answers).replaceAll(COUNT, String(disks)).split("\n");
}

export const hasOtherCounts = (puzzle: Puzzle): boolean =>
  puzzle.rules === "classic" && isTowerToTower(puzzle);

/** The disk counts that are tried, the smallest first. */
export function countsOf({ puzzle }: Task): number[] {
  const usual = range(hasOtherCounts(puzzle) ? MOST_DISKS_TRIED : 0).map((index) => index + 1);
  return [...new Set([...usual, puzzle.start.length])];
}

/** Those that follow the puzzle's own. */
export const otherCounts = (task: Task): number[] =>
  countsOf(task).filter((disks) => disks !== task.puzzle.start.length);
