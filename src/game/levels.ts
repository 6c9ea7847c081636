import { samePuzzle, towerPuzzle, type Puzzle, type Rules } from "../engine/puzzle";
import type { Subject } from "./game";

function between(start: string, goal: string, rules: Rules = "classic"): Puzzle {
  const position = (letters: string): number[] => Array.from(letters, (letter) => "ABC".indexOf(letter));
  return { pegs: 3, rules, start: position(start), goal: position(goal) };
}

export const LEVELS_IN_A_CHAPTER = 6;

/** Links name a level by its number, from 1, so the order must never change. Its words are in the catalogs. */
export const LEVELS: readonly Puzzle[] = [
  towerPuzzle(2),
  towerPuzzle(3),
  between("AAA", "BBB"),
  between("BBBC", "CCCC"),
  towerPuzzle(4),
  towerPuzzle(5),

  between("CBCA", "CCCC"),
  between("CABACC", "CCCCCC"),
  between("ACABA", "CCCCC"),
  between("AAAA", "BABC"),
  between("CCCA", "AAAC"),
  between("BACBCA", "CBABAC"),

  towerPuzzle(2, 3, "adjacent"),
  towerPuzzle(3, 3, "adjacent"),
  between("AAA", "BBB", "cyclic"),
  towerPuzzle(3, 3, "cyclic"),
  towerPuzzle(5, 4),
  towerPuzzle(8, 4),
];

/** A level is only its puzzle, however the player came to it. */
export function levelOf({ puzzle, daily }: Subject): number | undefined {
  const index = daily ? -1 : LEVELS.findIndex((level) => samePuzzle(level, puzzle));
  return index < 0 ? undefined : index + 1;
}

/** The chapter, from 0, that a level ends, if it ends one. */
export function chapterEndedBy(subject: Subject): number | undefined {
  const level = levelOf(subject);
  return level && level % LEVELS_IN_A_CHAPTER === 0 ? level / LEVELS_IN_A_CHAPTER - 1 : undefined;
}

export function isInFirstChapter(subject: Subject): boolean {
  return (levelOf(subject) ?? Infinity) <= LEVELS_IN_A_CHAPTER;
}

/** Whether whoever clears this no longer needs the first chapter, whose last level has five disks. */
export function isPastTheBasics(subject: Subject): boolean {
  const { daily, puzzle } = subject;
  return daily !== undefined || puzzle.start.length >= 5 || (levelOf(subject) ?? 0) > LEVELS_IN_A_CHAPTER;
}

/** When one of a level's ideas is told: at the start, after a first try at the level, or always. */
export type Stage = "start" | "tried" | "always";
