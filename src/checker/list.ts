import type { Position } from "../engine/position";

/** A move in the list's own labels and numbers. One that names its disk may leave out the source. */
export interface WrittenMove {
  readonly from?: string;
  readonly to: string;
  readonly disk?: number;
}

/** What a reader finds in a text, before any puzzle is chosen. */
export interface MoveList {
  readonly form: "moves" | "positions";
  /** Moves that are written alike are one object, so a million of them take little memory. */
  readonly moves: readonly WrittenMove[];
  /** Each of those objects, in order of appearance. */
  readonly distinct: readonly WrittenMove[];
  /** Where each move is written. */
  readonly offsets: readonly number[];
  /** An offset in every line that was read. */
  readonly used: readonly number[];
  /** Where the text that introduces this list begins: after any earlier draft. */
  readonly preface: number;
  /** Whether pegs count from 0 by the custom of this shape, should the numbers leave it open. */
  readonly countsFromZero?: boolean;
  /** Of a list of positions. */
  readonly first?: { readonly position: Position; readonly pegs: number };
}

export const NO_MOVES: MoveList = {
  form: "moves",
  moves: [],
  distinct: [],
  offsets: [],
  used: [],
  preface: 0,
};
