import { thirdPeg, towerPeg, type Move, type Peg, type Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";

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
export function programProgress(root: Call, position: Position): bigint | undefined {
  let { from, to, via } = root;
  let done = 0n;
  // From the largest down, each disk tells which of its call's two inner calls is under way.
  for (const peg of position.toReversed()) {
    if (peg === via) return undefined;
    done = done * 2n + (peg === to ? 1n : 0n);
    [from, to, via] = peg === to ? [via, to, from] : [from, via, to];
  }
  return done;
}
