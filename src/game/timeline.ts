import { at, withDisk, type DiskMove, type Move, type Position } from "../engine/position";
import { MAX_PEGS, type Layout } from "../engine/puzzle";
import { refusal } from "../engine/rules";
import { pathAlong, type Leg } from "../engine/recurrence";

interface Span {
  /** How many moves come before this segment. */
  readonly offset: bigint;
  readonly length: bigint;
  readonly start: Position;
}

/** Plain moves, one character each: see `packMove`. */
export interface PlainSegment extends Span {
  readonly kind: "moves";
  readonly packed: string;
}

/** The first `length` moves of a three-peg solver's path, never expanded. */
export interface LegSegment extends Span {
  readonly kind: "leg";
  readonly leg: Leg;
}

export type Segment = PlainSegment | LegSegment;

export interface Timeline {
  readonly start: Position;
  readonly length: bigint;
  readonly segments: readonly Segment[];
}

/** Each segment knows its start, so no look-up replays more moves than this, however long the game. */
const MAX_PLAIN_MOVES = 512;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

/** A move as one base-36 digit. */
export function packMove({ from, to }: Move): string {
  return DIGITS.charAt(from * MAX_PEGS + to);
}

export function unpackMove(packed: string, index: number): Move {
  const code = DIGITS.indexOf(packed.charAt(index));
  return { from: Math.floor(code / MAX_PEGS), to: code % MAX_PEGS };
}

function replay(start: Position, packed: string, count: number): Position {
  const position = [...start];
  for (let index = 0; index < count; index++) {
    const { from, to } = unpackMove(packed, index);
    position[position.indexOf(from)] = to;
  }
  return position;
}

/** How many of the packed moves can be played before one that the rules refuse. */
export function legalCount(layout: Layout, start: Position, packed: string): number {
  const position = [...start];
  for (let index = 0; index < packed.length; index++) {
    const move = unpackMove(packed, index);
    if (move.to >= layout.pegs || refusal(layout, position, move)) return index;
    position[position.indexOf(move.from)] = move.to;
  }
  return packed.length;
}

export function emptyTimeline(start: Position): Timeline {
  return { start, length: 0n, segments: [] };
}

/** The index of the segment that holds move `number`. */
export function segmentIndex({ segments }: Timeline, number: bigint): number {
  let low = 0;
  let high = segments.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (at(segments, middle).offset < number) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function positionAt(timeline: Timeline, cursor: bigint): Position {
  if (cursor === 0n) return timeline.start;
  const segment = at(timeline.segments, segmentIndex(timeline, cursor));
  const count = cursor - segment.offset;
  if (segment.kind === "leg") return pathAlong(segment.leg).positionAfter(count);
  return replay(segment.start, segment.packed, Number(count));
}

/** Moves are numbered from 1. */
export function moveAt(timeline: Timeline, number: bigint): DiskMove {
  const segment = at(timeline.segments, segmentIndex(timeline, number));
  if (segment.kind === "leg") return pathAlong(segment.leg).moveAt(number - segment.offset);
  const index = Number(number - segment.offset) - 1;
  return withDisk(replay(segment.start, segment.packed, index), unpackMove(segment.packed, index));
}

/** Keeps the first `length` moves. */
export function truncate(timeline: Timeline, length: bigint): Timeline {
  if (length >= timeline.length) return timeline;
  if (length === 0n) return emptyTimeline(timeline.start);
  const index = segmentIndex(timeline, length);
  const last = at(timeline.segments, index);
  const kept = length - last.offset;
  const cut: Segment =
    last.kind === "leg"
      ? { ...last, length: kept }
      : { ...last, length: kept, packed: last.packed.slice(0, Number(kept)) };
  return { ...timeline, length, segments: [...timeline.segments.slice(0, index), cut] };
}

/** Adds packed moves, which must be legal. */
export function appendMoves(timeline: Timeline, packed: string): Timeline {
  const segments = [...timeline.segments];
  const last = segments.at(-1);
  const reopened = last?.kind === "moves" ? last : undefined;
  if (reopened) segments.pop();
  const all = (reopened?.packed ?? "") + packed;
  let offset = reopened?.offset ?? timeline.length;
  let start = reopened?.start ?? positionAt(timeline, offset);
  for (let index = 0; index < all.length; index += MAX_PLAIN_MOVES) {
    const piece = all.slice(index, index + MAX_PLAIN_MOVES);
    const length = BigInt(piece.length);
    segments.push({ kind: "moves", offset, length, start, packed: piece });
    offset += length;
    start = replay(start, piece, piece.length);
  }
  return { ...timeline, length: offset, segments };
}

/** Adds the first `length` moves of a path that starts where the timeline ends. */
export function appendLeg(timeline: Timeline, leg: Leg, length = leg.length): Timeline {
  const segment: Segment = {
    kind: "leg",
    offset: timeline.length,
    length,
    start: pathAlong(leg).positionAfter(0n),
    leg,
  };
  return { ...timeline, length: timeline.length + length, segments: [...timeline.segments, segment] };
}

/** The moves that are written out, which leaves out a three-peg solver's. */
export function packedMoves({ segments }: Timeline): string {
  return segments.map((segment) => (segment.kind === "moves" ? segment.packed : "")).join("");
}

export function* plainMoves({ start, packed }: PlainSegment): Generator<DiskMove> {
  const position = [...start];
  for (let index = 0; index < packed.length; index++) {
    const move = withDisk(position, unpackMove(packed, index));
    position[move.disk - 1] = move.to;
    yield move;
  }
}
