import type { Position } from "../../engine/position";
import type { Cut } from "../report";

/** A move in the list's own labels and numbers. One that names its disk may leave out the source. */
export interface WrittenMove {
  readonly from?: string;
  readonly to: string;
  readonly disk?: number;
}

/** Millions of moves are a few hundred over and over, so each is held once. */
export interface Moves<Move> {
  /** In order of appearance. */
  readonly distinct: readonly Move[];
  /** For each move, its index in `distinct`. */
  readonly order: Uint16Array;
}

/** What the reader finds in a text, before any puzzle is chosen. */
export interface MoveList extends Moves<WrittenMove> {
  /** Where each move is written. */
  readonly offsets: Uint32Array;
  /** Where the text that introduces this list begins: after any earlier attempt. */
  readonly preface: number;
  /** The number of the first peg by the custom of the list's form, should the numbers leave it open. */
  readonly firstPeg?: 0 | 1;
  readonly cut?: Cut;
  /** Of a list of positions: the first one, and an offset in every line that was read. */
  readonly positions?: { readonly start: Position; readonly pegs: number; readonly lines: Uint32Array };
  /** Where the first doubtful line is, and the list with such lines too, if all can be read as moves. */
  readonly doubt?: { readonly offset: number; readonly list?: MoveList };
}

export function nth<Move>({ distinct, order }: Moves<Move>, index: number): Move | undefined {
  return distinct[order[index] ?? -1];
}

/** Whether two lines may tell of the same move, though one may say less than the other. */
export function sameMove(a: WrittenMove | undefined, b: WrittenMove | undefined): boolean {
  if (!a || !b) return false;
  return (
    a.to === b.to && (a.from ?? b.from) === (b.from ?? a.from) && (a.disk ?? b.disk) === (b.disk ?? a.disk)
  );
}

/** Every way from a tower opens by putting its two smallest disks on two other pegs. */
export function opensTower(first: WrittenMove | undefined, second: WrittenMove | undefined): boolean {
  return (
    !!first && !!second && first.from === second.from && first.to !== second.to && (first.disk ?? 1) <= 1
  );
}

/** In order of appearance. */
export function labelsIn(moves: readonly WrittenMove[]): string[] {
  return [...new Set(moves.flatMap(({ from, to }) => (from === undefined ? [to] : [from, to])))];
}
