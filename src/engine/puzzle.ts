import { samePosition, tower, towerPeg, type Position } from "./position";

export const RULES = ["classic", "adjacent", "cyclic"] as const;
export type Rules = (typeof RULES)[number];

export const MIN_PEGS = 3;
export const MAX_PEGS = 6;
export const DEFAULT_DISKS = 3;
export const MAX_DISKS = 64;
/** Beyond three pegs, exact distances need a table with an entry for every position. */
const MAX_TABLE_POSITIONS = 2 ** 24;

export interface Layout {
  readonly pegs: number;
  readonly rules: Rules;
}

export interface Puzzle extends Layout {
  readonly start: Position;
  readonly goal: Position;
}

/** The most disks for which the distance of every position is known. */
export function maxScrambledDisks(pegs: number): number {
  return pegs === 3 ? MAX_DISKS : Math.floor(Math.log2(MAX_TABLE_POSITIONS) / Math.log2(pegs));
}

export function isTowerToTower({ start, goal }: Puzzle): boolean {
  return towerPeg(start) !== undefined && towerPeg(goal) !== undefined;
}

/** The most disks for a puzzle with these pegs, rules and kinds of endpoint. */
export function maxDisks(puzzle: Puzzle): number {
  return puzzle.rules === "classic" && isTowerToTower(puzzle) ? MAX_DISKS : maxScrambledDisks(puzzle.pegs);
}

/** A tower on the first peg that must reach the last. */
export function towerPuzzle(disks: number, pegs = MIN_PEGS, rules: Rules = "classic"): Puzzle {
  return { pegs, rules, start: tower(disks, 0), goal: tower(disks, pegs - 1) };
}

/** Keeps the pegs, the rules and tower endpoints; scrambled endpoints go back to the defaults. */
export function withDiskCount(puzzle: Puzzle, disks: number): Puzzle {
  if (disks === puzzle.start.length) return puzzle;
  const from = towerPeg(puzzle.start) ?? 0;
  const to = towerPeg(puzzle.goal) ?? puzzle.pegs - 1;
  // A default may fall on the endpoint that was kept, which would leave nothing to solve.
  if (from === to) return towerPuzzle(disks, puzzle.pegs, puzzle.rules);
  return { ...puzzle, start: tower(disks, from), goal: tower(disks, to) };
}

export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  return (
    a.pegs === b.pegs && a.rules === b.rules && samePosition(a.start, b.start) && samePosition(a.goal, b.goal)
  );
}

export function nothingToSolve({ start, goal }: Puzzle): boolean {
  return samePosition(start, goal);
}
