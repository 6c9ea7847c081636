import { stacks, towerPeg, type Disk, type Peg } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { smallestShare } from "../../ui/diskShape";
import type { Size } from "../../ui/useSize";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The board's measures, in pixels from its top left corner. */
export interface Geometry extends Size {
  readonly column: number;
  /** Of the picture of a scrambled goal, and of one disk in it. */
  readonly goalHeight: number;
  readonly goalPitch: number;
  /** The top of the base, and its thickness. */
  readonly ground: number;
  readonly base: number;
  readonly poleTop: number;
  readonly poleWidth: number;
  /** The underside of a disk that has been lifted clear of the poles. */
  readonly cruise: number;
  /** From one disk to the next. */
  readonly pitch: number;
  readonly thickness: number;
  readonly smallest: number;
  /** How much wider each disk is than the one before. */
  readonly widening: number;
}

/** Thinner disks carry no number, and a top disk wears a tag instead. */
export const LEGIBLE_THICKNESS = 13;
const SHORT_BOARD = 240;
/** A finger's width, where the column allows. */
const MIN_DISK_WIDTH = 38;

export function clamp(min: number, value: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

function measureGoal({ goal, pegs }: Puzzle, height: number): Pick<Geometry, "goalHeight" | "goalPitch"> {
  if (towerPeg(goal) !== undefined) return { goalHeight: 0, goalPitch: 0 };
  const rows = Math.max(...stacks(goal, pegs).map((stack) => stack.length));
  const margin = height < SHORT_BOARD ? 8 : 26;
  const goalPitch = Math.min(clamp(19, height / 20, 34), (height * 0.36 - margin) / rows);
  return { goalHeight: Math.round(rows * goalPitch + margin), goalPitch };
}

export function measureBoard({ width, height }: Size, puzzle: Puzzle): Geometry {
  const disks = puzzle.start.length;
  const column = width / puzzle.pegs;
  const goal = measureGoal(puzzle, height);
  const base = height < SHORT_BOARD ? 22 : Math.round(clamp(34, height / 11, 56));
  const ground = height - base;
  const room = Math.max(disks / 2, ground - goal.goalHeight - 6);

  const largest = column - clamp(4, column * 0.08, 40);
  const smallest = Math.max(
    largest * smallestShare(disks),
    Math.min(MIN_DISK_WIDTH, largest * 0.38, (room * 2) / disks),
  );
  // Above the tower there is a little pole, and room for a lifted disk.
  const fitted = Math.min(14 + column * 0.18, smallest * 0.9, (room - 12) / (disks + 1.6));
  // Browsers lay out in sixtieths or sixty-fourths of a pixel. Quarters add up exactly in both.
  const pitch = fitted >= 8 ? Math.floor(fitted) : Math.max(0.5, Math.floor(fitted * 4) / 4);
  const poleTop = Math.round(ground - Math.min(room - pitch - 6, Math.max(disks + 1, 5.5) * pitch + 8));
  return {
    ...goal,
    width,
    height,
    column,
    ground,
    base,
    poleTop,
    poleWidth: Math.round(clamp(3, Math.min(smallest / 4, column / 16), column / 21 + 3)),
    cruise: poleTop - 4,
    pitch,
    thickness: pitch - (pitch >= 18 ? 2 : pitch >= 6 ? 1 : 0),
    smallest,
    widening: (largest - smallest) / Math.max(1, disks - 1),
  };
}

export function widthOf({ smallest, widening }: Geometry, disk: Disk): number {
  return smallest + (disk - 1) * widening;
}

/** The middle of the underside of a disk that has `level` others beneath it. */
export function slot({ column, ground, pitch }: Geometry, peg: Peg, level: number): Point {
  return { x: (peg + 0.5) * column, y: ground - level * pitch };
}

/** A point, with the column and the level that it lies in. Under the ground, the level is negative. */
export interface Place {
  readonly point: Point;
  readonly peg: Peg;
  readonly level: number;
}

export function placeAt({ column, ground, pitch, width }: Geometry, point: Point): Place {
  const peg = Math.floor(clamp(0, point.x, width - 1) / column);
  return { point, peg, level: Math.floor((ground - point.y) / pitch) };
}
