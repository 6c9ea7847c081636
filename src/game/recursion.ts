import { samePosition, thirdPeg, towerPeg, type Move, type Peg, type Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";

/** A call of the textbook program. It moves disks 1 to `disks`. */
export interface Call extends Move {
  readonly disks: number;
  readonly via: Peg;
  /** How many moves the program makes before this call's first. */
  readonly offset: bigint;
}

/** The program's first call, if the puzzle is one that it solves. */
export function firstCall({ pegs, rules, start, goal }: Puzzle): Call | undefined {
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (pegs !== 3 || rules !== "classic" || from === undefined || to === undefined || from === to)
    return undefined;
  return { disks: start.length, from, to, via: thirdPeg(from, to), offset: 0n };
}

/** After how many of the program's moves this position stands, if it ever does. */
export function programProgress({ start, goal }: Puzzle, position: Position): bigint | undefined {
  const solver = recurrenceSolver("classic", goal);
  const path = solver.pathFrom(start);
  const done = path.length - solver.pathFrom(position).length;
  return done >= 0n && samePosition(path.positionAfter(done), position) ? done : undefined;
}
