import { at, topDisk, type Disk, type DiskMove, type Move, type Position } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { refusal } from "../../engine/rules";
import { packMove } from "../../game/timeline";
import type { Ordered } from "../list";
import type { Violation } from "../report";

/** A move in the puzzle's own pegs and disks. */
export type PlacedMove = Partial<DiskMove> & Pick<Move, "to">;
export type PlacedMoves = Ordered<PlacedMove>;

export interface Replay {
  readonly packed: string;
  /** After the packed moves. */
  readonly position: Position;
  /** The largest disk among them. */
  readonly largestMoved: Disk;
  /** Of the move after them. */
  readonly violation?: Violation;
}

/** A move that names only its disk starts wherever that disk is. */
export function withSource({ from, to, disk = 1 }: PlacedMove, position: Position): Move {
  return { from: from ?? position[disk - 1] ?? position[0] ?? 0, to };
}

/** Plays the moves as far as they are legal. */
export function replay(puzzle: Puzzle, { distinct, order }: PlacedMoves): Replay {
  const position = [...puzzle.start];
  const codes = new Uint8Array(order.length);
  let count = 0;
  let largestMoved = 0;
  let violation: Violation | undefined;
  for (; count < order.length; count++) {
    const placed = at(distinct, order[count] ?? 0);
    const move = withSource(placed, position);
    const top = topDisk(position, move.from);
    const { disk = top } = placed;
    const isCovered = top && disk !== undefined && disk !== top;
    if (isCovered) violation = { kind: "disk-not-on-top", disk, peg: move.from, top };
    violation ??= refusal(puzzle, position, move);
    if (violation || !top) break;
    position[top - 1] = move.to;
    largestMoved = Math.max(largestMoved, top);
    codes[count] = packMove(move).charCodeAt(0);
  }
  return { packed: new TextDecoder().decode(codes.subarray(0, count)), position, largestMoved, violation };
}
