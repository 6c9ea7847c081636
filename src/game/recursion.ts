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

/** A running call, and which of its three steps holds the next move. */
export interface Frame {
  readonly call: Call;
  readonly step: 1 | 2 | 3;
}

/** The program's first call, if the puzzle is one that it solves. */
export function firstCall({ pegs, rules, start, goal }: Puzzle): Call | undefined {
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (pegs !== 3 || rules !== "classic" || from === undefined || to === undefined || from === to)
    return undefined;
  return { disks: start.length, from, to, via: thirdPeg(from, to), offset: 0n };
}

export function callCost(disks: number): bigint {
  return 2n ** BigInt(disks) - 1n;
}

export function callEnd({ disks, offset }: Call): bigint {
  return offset + callCost(disks);
}

export function sameCall(a: Call, b: Call | undefined): boolean {
  return a.disks === b?.disks && a.offset === b.offset;
}

/** The calls of steps 1 and 3. For one disk they move nothing. */
export function subcalls({ disks, from, to, via, offset }: Call): [Call, Call] {
  return [
    { disks: disks - 1, from, to: via, via: to, offset },
    { disks: disks - 1, from: via, to, via: from, offset: offset + callCost(disks - 1) + 1n },
  ];
}

/** After `done` moves, from the first call to the one that makes the next move. Empty at the end. */
export function callStack(call: Call, done: bigint): Frame[] {
  if (done >= callEnd(call)) return [];
  const [before, after] = subcalls(call);
  if (done === callEnd(before)) return [{ call, step: 2 }];
  return done < after.offset
    ? [{ call, step: 1 }, ...callStack(before, done)]
    : [{ call, step: 3 }, ...callStack(after, done)];
}

/** Where a debugger would stand: in the deepest call that has begun, before the step that it takes next. */
export function currentFrame(stack: readonly Frame[], done: bigint): Frame | undefined {
  return stack.findLast(({ call }) => call.offset < done) ?? stack[0];
}

/** How many moves the program has made when the frame's step is over. */
export function stepEnd({ call, step }: Frame): bigint {
  const [before, after] = subcalls(call);
  return { 1: callEnd(before), 2: after.offset, 3: callEnd(after) }[step];
}

/** After how many of the program's moves this position stands, if it ever does. */
export function programProgress({ start, goal }: Puzzle, position: Position): bigint | undefined {
  const solver = recurrenceSolver("classic", goal);
  const path = solver.pathFrom(start);
  const done = path.length - solver.pathFrom(position).length;
  return done >= 0n && samePosition(path.positionAfter(done), position) ? done : undefined;
}
