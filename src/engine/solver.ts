import { applyMove, at, type DiskMove, type Position } from "./position";

/** A sequence of legal moves that can be read at any point. */
export interface Path {
  readonly length: bigint;
  /** Moves are numbered from 1. */
  moveAt(number: bigint): DiskMove;
  positionAfter(count: bigint): Position;
}

/** Answers for one goal. A position's distance is the length of its path. */
export interface Solver {
  /**
   * A shortest path to the goal, or undefined where none is known: it never guesses. The choice
   * among equally short paths is part of the save format, and must never change.
   */
  pathFrom(position: Position): Path | undefined;
}

/** A solver that knows every position. */
export interface ExactSolver extends Solver {
  pathFrom(position: Position): Path;
}

/** A path that is short enough to list. Most callers want only its length, so the listing waits. */
export function listedPath(start: Position, length: number, list: () => DiskMove[]): Path {
  let listed: DiskMove[] | undefined;
  const moves = (): DiskMove[] => (listed ??= list());
  return {
    length: BigInt(length),
    moveAt: (number) => at(moves(), Number(number) - 1),
    positionAfter: (count) => moves().slice(0, Number(count)).reduce(applyMove, start),
  };
}

/** For a position that must be known, such as a puzzle's start: an unknown one is a bug, so it throws. */
export function knownPath(solver: Solver, position: Position): Path {
  const path = solver.pathFrom(position);
  if (!path) throw new RangeError(`No path is known from ${position.join()}`);
  return path;
}
