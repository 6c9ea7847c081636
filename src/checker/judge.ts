import { knownPath } from "../engine/solver";
import {
  at,
  range,
  samePosition,
  topDisk,
  tower,
  towerPeg,
  type Disk,
  type DiskMove,
  type Peg,
  type Move,
  type Position,
} from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import { refusal } from "../engine/rules";
import type { Solver } from "../engine/solver";
import type { TableSpec } from "../engine/table";
import { reviewOf } from "../game/review";
import { appendMoves, emptyTimeline, packMove, positionAt } from "../game/timeline";
import type { Violation } from "./report";

export type SolverSource = (spec: TableSpec) => Solver;

/** A move in the puzzle's own pegs and disks. */
export interface PlacedMove {
  readonly from?: Peg;
  readonly to: Peg;
  readonly disk?: Disk;
}

export interface Replay {
  readonly packed: string;
  /** After the packed moves. */
  readonly position: Position;
  /** Of the move after them. */
  readonly violation?: Violation;
}

/** A move that names only its disk starts wherever that disk is. */
export function withSource({ from, to, disk = 1 }: PlacedMove, position: Position): Move {
  return { from: from ?? position[disk - 1] ?? position[0] ?? 0, to };
}

function violationOf(puzzle: Puzzle, position: Position, move: Move, disk?: number): Violation | undefined {
  const top = topDisk(position, move.from);
  const isBuried = disk !== undefined && top !== undefined && disk !== top;
  return isBuried ? { kind: "disk-not-on-top", disk, peg: move.from, top } : refusal(puzzle, position, move);
}

/** Plays the moves as far as they are legal. */
export function replay(puzzle: Puzzle, moves: readonly PlacedMove[]): Replay {
  const position = [...puzzle.start];
  const codes = new Uint8Array(moves.length);
  let count = 0;
  let violation: Violation | undefined;
  for (const placed of moves) {
    const move = withSource(placed, position);
    violation = violationOf(puzzle, position, move, placed.disk);
    if (violation) break;
    position[position.indexOf(move.from)] = move.to;
    codes[count++] = packMove(move).charCodeAt(0);
  }
  return { packed: new TextDecoder().decode(codes.subarray(0, count)), position, violation };
}

/** The nearest tower that is not the start. Of two as near, it is the one on the right. */
export function nearestTower(puzzle: Puzzle, position: Position, solverFor: SolverSource): Position {
  if (towerPeg(position) !== undefined && !samePosition(position, puzzle.start)) return position;
  // With the classic rules all pegs are alike, so it is the one under the largest disk. That saves tables.
  const base = at(position, position.length - 1);
  if (puzzle.rules === "classic" && base !== puzzle.start.at(-1)) return tower(position.length, base);
  return range(puzzle.pegs)
    .map((peg) => tower(position.length, peg))
    .filter((goal) => !samePosition(goal, puzzle.start))
    .map((goal) => ({ goal, distance: knownPath(solverFor({ ...puzzle, goal }), position).length }))
    .reduce((a, b) => (b.distance <= a.distance ? b : a)).goal;
}

/** The first of the packed moves that did not shorten the distance, if there is one. */
export function firstWaste(
  start: Position,
  packed: string,
  solver: Solver,
): { index: number; better?: DiskMove } | undefined {
  const timeline = appendMoves(emptyTimeline(start), packed);
  const number = reviewOf(timeline, solver).mistakeAfter(0n);
  if (number === undefined) return undefined;
  const path = knownPath(solver, positionAt(timeline, number - 1n));
  // At the goal, the better move is none at all.
  return { index: Number(number) - 1, better: path.length > 0n ? path.moveAt(1n) : undefined };
}
