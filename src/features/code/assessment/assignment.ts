import { range } from "../../../engine/position";
import { isTowerToTower, withDiskCount, type Puzzle } from "../../../engine/puzzle";

/** In the answers, this stands for the disk count. */
export const COUNT = "#";
const MOST_DISKS_TRIED = 6;

/** What a program is asked to do. */
export interface Assignment {
  readonly puzzle: Puzzle;
  /** Whether a link has set the puzzle. If not, a program may choose its own pegs. */
  readonly isTask: boolean;
  /** For `input()`, one a line. */
  readonly answers: string;
}

export function answersFor({ answers }: Assignment, puzzle: Puzzle): string[] {
  return answers.replaceAll(COUNT, String(puzzle.start.length)).split("\n");
}

/** The assignment's own puzzle, and then the other sizes of it, the smallest first. */
export function puzzlesOf({ puzzle, answers }: Assignment): Puzzle[] {
  const hasSizes = puzzle.rules === "classic" && isTowerToTower(puzzle) && answers.includes(COUNT);
  const sizes = range(hasSizes ? MOST_DISKS_TRIED : 0).map((index) => withDiskCount(puzzle, index + 1));
  return [puzzle, ...sizes.filter((size) => size !== puzzle)];
}

/** The disk counts that are tried, the smallest first. */
export function countsOf(assignment: Assignment): number[] {
  return puzzlesOf(assignment)
    .map(({ start }) => start.length)
    .toSorted((a, b) => a - b);
}
