import { applyMove, at, range, type Move, type Position } from "../engine/position";
import type { Layout } from "../engine/puzzle";
import { legalMoves } from "../engine/rules";
import { positionAtIndex } from "../engine/table";

/** With more disks the lines run together. */
const MAX_WHOLE_MAP_DISKS = 6;
const OVERVIEW_DISKS = 5;

/** A position on a triangle whose sides are 1 long: A at the top, B on the left, C on the right. */
export interface Place {
  readonly position: Position;
  readonly x: number;
  readonly y: number;
}

/** A move, as the keys of the positions before and after it. */
export type Line = readonly [string, string];

export interface MapView {
  readonly places: ReadonlyMap<string, Place>;
  readonly lines: readonly Line[];
  /** The length of a line. */
  readonly spacing: number;
}

export function keyOf(position: Position): string {
  return position.join("");
}

/** How many of the smallest disks the map of the whole puzzle leaves out. */
export function hiddenDisks(disks: number): number {
  return disks <= MAX_WHOLE_MAP_DISKS ? 0 : disks - OVERVIEW_DISKS;
}

/** How many lines a position lies from the side opposite each corner. */
function coordinates(position: Position): bigint[] {
  const sums = [0n, 0n, 0n];
  let corners = [0, 1, 2];
  for (let index = position.length - 1; index >= 0; index--) {
    const corner = at(corners, at(position, index));
    sums[corner] = at(sums, corner) + (1n << BigInt(index));
    // Inside the triangle that a disk picks, the other two pegs swap corners.
    corners = corners.map((other) => (other === corner ? other : 3 - corner - other));
  }
  return sums;
}

/** The triangle in which the `small` smallest disks move while the `larger` ones rest, with its exits. */
function triangle(layout: Layout, small: number, larger: Position): MapView {
  const side = 2 ** small - 1;
  const origin = coordinates(larger).map((sum) => sum << BigInt(small));
  const places = new Map<string, Place>();
  function place(position: Position): string {
    const key = keyOf(position);
    if (!places.has(key)) {
      const [, b = 0, c = 0] = coordinates(position).map(
        (sum, corner) => Number(sum - at(origin, corner)) / side,
      );
      places.set(key, { position, x: (1 - b + c) / 2, y: ((b + c) * Math.sqrt(3)) / 2 });
    }
    return key;
  }
  const lines = range(3 ** small).flatMap((index) => {
    const position = [...positionAtIndex(index, 3, small), ...larger];
    return legalMoves(layout, position).map((move): Line => [
      place(position),
      place(applyMove(position, move)),
    ]);
  });
  return { places, lines, spacing: 1 / side };
}

/** Every position of the disks that are not hidden. */
export function wholeMap(layout: Layout, disks: number): MapView {
  return triangle(layout, disks - hiddenDisks(disks), []);
}

/** Where the smallest `disks` can go from a position, and one move further. */
export function neighbourhood(layout: Layout, position: Position, disks: number): MapView {
  return triangle(layout, disks, position.slice(disks));
}

/** The legal move that leads to each neighbouring position, by its key. */
export function neighbours(layout: Layout, position: Position): Map<string, Move> {
  return new Map(legalMoves(layout, position).map((move) => [keyOf(applyMove(position, move)), move]));
}
