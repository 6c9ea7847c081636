// A line that reads as a move is left out only when the moves beside it explain it.

import { labelsIn, nth, opensTower, sameMove, type MoveList, type WrittenMove } from "../list";
import type { Row } from "../parse/tokens";
import { DISK } from "../words";

/** Where a line stands: among the moves in the list's own forms, after so many of them. */
export interface Place {
  readonly moves: MoveList;
  readonly index: number;
  /** The moves right beside it, which may be in other words. */
  readonly previous?: WrittenMove;
  readonly next?: WrittenMove;
}

/** How far a line may be from the move that it tells of. */
const REACH = 300;

export function announces({ next }: Place, move: WrittenMove): boolean {
  return sameMove(move, next);
}

export function repeats({ previous }: Place, move: WrittenMove): boolean {
  return sameMove(move, previous);
}

/** Whether a line that gives no move only has pegs and a disk of the move beside it: "Lifting disk 1 off A". */
export function mentionsNeighbour({ moves, previous, next }: Place, tokens: Row): boolean {
  const labels = labelsIn(moves.distinct);
  const isDisk = (index: number): boolean => DISK.has(tokens[index - 1]?.text ?? "");
  const isOf = ({ from, to, disk }: WrittenMove): boolean =>
    tokens.every(({ kind, text }, index) => {
      if (kind === "number" && isDisk(index)) return Number(text) === (disk ?? Number(text));
      return !labels.includes(text) || text === from || text === to;
    });
  return [previous, next].some((move) => move && isOf(move));
}

/** Whether the disk's nearest move in one direction is this very one. No real move can be. */
function isNearestMove({ moves, index }: Place, move: WrittenMove, direction: 1 | -1): boolean {
  const first = direction > 0 ? index : index - 1;
  for (let distance = 0; distance < REACH; distance++) {
    const near = nth(moves, first + direction * distance);
    if (sameMove(move, near)) return true;
    if (!near || near.disk === (move.disk ?? -1)) return false;
  }
  return false;
}

export function tellsOfMove(place: Place, move: WrittenMove): boolean {
  return isNearestMove(place, move, 1) || isNearestMove(place, move, -1);
}

/** Whether the moves after it take a tower from its source, on the way to the move that it names. */
export function headsTower(place: Place, move: WrittenMove): boolean {
  const { moves, index } = place;
  const first = nth(moves, index);
  if (!opensTower(first, nth(moves, index + 1)) || first?.from !== move.from) return false;
  return move.disk === undefined || isNearestMove(place, move, 1);
}

/** Whether the moves before it build a tower on its target. */
export function closesTower({ moves, index }: Place, { to, disk }: WrittenMove): boolean {
  return disk === undefined && nth(moves, index - 1)?.to === to && nth(moves, index - 2)?.to === to;
}

/** Whether it names the way of the whole list. Even a faulty recursion prints that as its middle move. */
export function namesRoute({ moves }: Place, { from, to }: WrittenMove): boolean {
  const { length } = moves.order;
  const ends = { from: nth(moves, 0)?.from, to: nth(moves, length - 1)?.to };
  const middle = nth(moves, Math.floor(length / 2));
  return [ends, middle].some((route) => route?.from === from && route?.to === to);
}
