import { stacks, towerPeg, type Peg } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { smallestShare } from "../../ui/diskShape";
import type { Size } from "../../ui/useSize";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The board's measures, in pixels. */
export interface Geometry extends Size {
  readonly column: number;
  /** From the bottom of the board to the top of its base. */
  readonly floor: number;
  /** From the top of the base down to the pegs' letters. */
  readonly labelTop: number;
  readonly goalLines: number;
  /** From one disk to the next. */
  readonly pitch: number;
  readonly thickness: number;
  readonly smallest: number;
  /** How much wider each disk is than the one before. */
  readonly widening: number;
  readonly pole: number;
  readonly poleWidth: number;
  /** How far a held disk is raised. */
  readonly lift: number;
}

/** Thinner disks carry no number, and a top disk wears a tag instead. */
export const LEGIBLE_THICKNESS = 13;
const SHORT_BOARD = 260;
/** A scrambled goal is listed under the pegs, in characters of about this size. */
const GOAL_LIST = { line: 16, character: 7, maxLines: 6 };
const RETURN_ARROW_HEIGHT = 12;
/** Enough for a digit, where the column allows. */
const MIN_DISK_WIDTH = 20;

function clamp(min: number, value: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

export function measureBoard({ width, height }: Size, { pegs, rules, goal }: Puzzle): Geometry {
  const disks = goal.length;
  const column = width / pegs;
  const short = height < SHORT_BOARD;
  const longestList = Math.max(...stacks(goal, pegs).map((stack) => stack.join(" ").length));
  const neededLines = Math.ceil((longestList * GOAL_LIST.character) / Math.max(1, column - 18));
  const goalLines = towerPeg(goal) === undefined ? Math.min(neededLines, short ? 1 : GOAL_LIST.maxLines) : 0;
  const floor =
    (short ? 30 : 52) + goalLines * GOAL_LIST.line + (rules === "cyclic" ? RETURN_ARROW_HEIGHT : 0);
  const room = Math.max(disks / 2, height - floor - (short ? 18 : 34));

  // Disks in a narrow column are stouter than their width suggests, so that a finger finds them.
  const fullPitch = Math.max(column / 8, Math.min(20 + 0.14 * column, 30 + 0.05 * column));
  const fitted = Math.min(fullPitch, room / (disks + 0.7));
  // Browsers lay out in sixtieths or sixty-fourths of a pixel. Quarters add up exactly in both.
  const pitch = fitted >= 8 ? Math.floor(fitted) : Math.floor(fitted * 4) / 4;
  const largest = column - clamp(4, column * 0.08, 40);
  const smallest = Math.max(
    largest * smallestShare(disks),
    Math.min(MIN_DISK_WIDTH, largest / 2.5, pitch * 2),
  );
  return {
    width,
    height,
    column,
    floor,
    goalLines,
    labelTop: short ? 11 : 22,
    pitch,
    thickness: pitch - (pitch >= 30 ? 3 : pitch >= 18 ? 2 : pitch >= 6 ? 1 : 0),
    smallest,
    widening: (largest - smallest) / Math.max(1, disks - 1),
    pole: Math.min(room, Math.max(disks + 1, 6) * pitch + 8),
    poleWidth: Math.round(clamp(4, Math.min(smallest / 3, column / 12), Math.max(10, column / 40))),
    lift: short ? 8 : 14,
  };
}

/** The middle of a disk's underside, from the board's top left corner. */
export function slot({ column, height, floor, pitch }: Geometry, peg: Peg, level: number): Point {
  return { x: (peg + 0.5) * column, y: height - floor - level * pitch };
}
