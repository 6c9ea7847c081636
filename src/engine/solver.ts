import type { DiskMove, Position } from "./position";

/** A sequence of legal moves that can be read at any point without listing it. */
export interface Path {
  readonly length: bigint;
  /** Moves are numbered from 1. */
  moveAt(number: bigint): DiskMove;
  positionAfter(count: bigint): Position;
}

/** Exact answers for one goal, from every position. */
export interface Solver {
  distance(position: Position): bigint;
  /** The choice among equally short paths is part of the save format, and must never change. */
  pathFrom(position: Position): Path;
}
