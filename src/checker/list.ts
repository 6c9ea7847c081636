import { at, type Position } from "../engine/position";
import type { Cause, Cut, Source } from "./report";
import { sourceAt, type Passage } from "./text";

/** A move in the list's own labels and numbers. One that names its disk may leave out the source. */
export interface WrittenMove {
  readonly from?: string;
  readonly to: string;
  readonly disk?: number;
  /** Of a move with no number for its disk: the words that may name it instead. */
  readonly words?: readonly string[];
}

/** Millions of lines or moves are a few hundred over and over, so each is held, and parsed, once. */
export interface Sequence<Value> {
  readonly text: string;
  /** In order of appearance. */
  readonly distinct: readonly Value[];
  /** For each one, its index in `distinct`, and where it is written. */
  readonly order: Uint16Array;
  readonly offsets: Uint32Array;
}

export type Ordered<Value> = Pick<Sequence<Value>, "distinct" | "order">;

/** One reading of a text, before any puzzle is chosen. */
export interface MoveList extends Sequence<WrittenMove> {
  /** Where the text that introduces this list begins: after any earlier attempt. */
  readonly preface?: number;
  /** The number of the first peg by the custom of the list's form, should the numbers leave it open. */
  readonly firstPeg?: number;
  readonly cut?: Cut;
  /** What a move is like, if nothing known in it tells the source from the target. */
  readonly unpointed?: "bare" | "worded";
  /** Of a list of positions: the first one, and an offset in every line that was read. */
  readonly positions?: { readonly start: Position; readonly pegs: number; readonly lines: Uint32Array };
}

export type LineDoubt = "plain" | "aside" | "routine" | "open";

/** Lines that may or may not belong to the list. It is judged both ways. */
export interface Doubt {
  /**
   * `plain` lines are in the list, and the other reading leaves them out. The rest are not: `aside` lines may only
   * speak of a move, `routine` ones come all the time as a trace does, and nothing tells what `open` ones are.
   * With `attempt`, the other reading is an earlier list.
   */
  readonly kind: LineDoubt | "attempt";
  /** Of the first such line, and of the last. */
  readonly offset: number;
  readonly lastOffset: number;
  /** The other reading, if its moves can be told. */
  readonly other?: MoveList;
}

/** Another reading of something that was only guessed. */
export interface Rival {
  readonly list: MoveList;
  /** What it reads otherwise: a title as a move, which lines, which part of the attempt, or which values of a line. */
  readonly differsIn: "title" | "lines" | "part" | "fields";
  /** Of the line to show. */
  readonly offset: number;
  /** Whether words or arrows mark its lines as moves, and nothing marks those of the first reading. */
  readonly isPlainer?: boolean;
}

export interface OtherAttempt {
  readonly list: MoveList;
  /** Whether the words after it seem to give it up. */
  readonly isWithdrawn: boolean;
}

/** Where else a text may hold its answer, if it marks none. */
export interface Surroundings {
  /** The offset of each move that other text parts from the one before. */
  readonly breaks: readonly number[];
  readonly others: () => readonly OtherAttempt[];
}

/** All that the reader finds in a text. Rivals are only looked for when the list is about to fail. */
export interface Findings {
  readonly list: MoveList;
  readonly doubts: readonly Doubt[];
  readonly rivals: () => readonly Rival[];
  readonly surroundings?: Surroundings;
}

export const MAX_ENTRIES = 20_000_000;
export const TOO_MANY_LINES: Cause = { kind: "too-many-lines", limit: MAX_ENTRIES };

/** `add` returns how many there are now. */
type Recorder<T> = { distinct: T[]; add(id: number, offset: number): number; done(): Sequence<T> };

/** Memory that is never written costs nothing, so there is room for the most that a passage could hold. */
export function recorder<Value>({ text, begin, end }: Passage): Recorder<Value> {
  const room = Math.min(end - begin, MAX_ENTRIES);
  const distinct: Value[] = [];
  const order = new Uint16Array(room);
  const offsets = new Uint32Array(room);
  let count = 0;
  return {
    distinct,
    add(id, offset) {
      order[count] = id;
      offsets[count] = offset;
      return ++count;
    },
    done: () => ({ text, distinct, order: order.subarray(0, count), offsets: offsets.subarray(0, count) }),
  };
}

export function nth<Value>({ distinct, order }: Ordered<Value>, index: number): Value | undefined {
  return distinct[order[index] ?? -1];
}

/** The moves from `begin` up to `end` as a list of their own. */
export function sliceOf(list: MoveList, begin: number, end: number): MoveList {
  const order = list.order.subarray(begin, end);
  const ids = [...new Set(order)];
  const newIds = new Map(ids.map((id, newId) => [id, newId]));
  return {
    ...list,
    distinct: ids.map((id) => at(list.distinct, id)),
    order: order.map((id) => newIds.get(id) ?? 0),
    offsets: list.offsets.subarray(begin, end),
    cut: undefined,
  };
}

export function isOneMoveRepeated({ distinct, order }: Ordered<unknown>): boolean {
  return distinct.length === 1 && order.length > 2;
}

/** Whether it is 2ⁿ − 1. */
export const isTowerLength = (moves: number): boolean => Number.isInteger(Math.log2(moves + 1));

export function sourceOf({ text, offsets }: Sequence<unknown>, index: number): Source {
  return sourceAt(text, at(offsets, index), offsets[index + 1]);
}

/** Whether two lines may tell of the same move, though one may say less than the other. */
export function sameMove(a?: WrittenMove, b?: WrittenMove): boolean {
  const agree = (one: unknown, other: unknown): boolean => (one ?? other) === (other ?? one);
  return !!a && a.to === b?.to && agree(a.from, b.from) && agree(a.disk, b.disk);
}

/** Every way from a tower opens by putting its two smallest disks on two other pegs. */
export function opensTower(first?: WrittenMove, second?: WrittenMove): boolean {
  if (!first || !second || (second.disk ?? 2) > 2) return false;
  return first.from === second.from && first.to !== second.to && (first.disk ?? 1) <= 1;
}

/** In order of appearance. */
export function labelsIn(moves: readonly WrittenMove[]): string[] {
  return [...new Set(moves.flatMap(({ from, to }) => (from === undefined ? [to] : [from, to])))];
}
