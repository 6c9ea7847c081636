import { stacks, towerPeg, type Disk, type Peg } from "../../engine/position";
import type { Puzzle } from "../../engine/puzzle";
import { smallestShare } from "../../ui/diskShape";
import type { Size } from "../../ui/useSize";

/** In pixels from the board's bottom left corner, so that `y` is negative. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The toy's measures, in pixels. */
export interface Geometry extends Size {
  readonly column: number;
  /** The height of the base's front, and of the middle of its top, where the poles stand. */
  readonly front: number;
  readonly ground: number;
  /** The height of a line of lettering on the front. */
  readonly band: number;
  /** The height of a disk in the picture of a scrambled goal, if the front has room for one. */
  readonly pictured?: number;
  readonly poleHeight: number;
  readonly bore: number;
  /** The `y` of a disk that has been lifted clear of the poles. */
  readonly cruise: number;
  readonly thickness: number;
  /** Half the depth of a disk's top face, as a share of its width. */
  readonly tilt: number;
  readonly smallest: number;
  readonly widest: number;
  /** How much wider each disk is than the one before. */
  readonly widening: number;
}

/** Thinner disks carry no number, and a top disk wears a tag instead. */
export const LEGIBLE_THICKNESS = 12;
/** Thinner disks are flat. Shading them would halve the frame rate, and nobody could see it. */
const SOLID_THICKNESS = 8;
const TILT = 0.075;
/** A finger's width, where the column allows. */
const MIN_DISK_WIDTH = 38;

export function clamp(min: number, value: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Above the tower there is some pole, and room for a lifted disk. A low board gives that up first. */
function fittedThickness(room: number, disks: number): number {
  const roomy = (room - 24) / (disks + 2.6);
  const tight = (room - 8) / (disks + 1);
  return Math.max(roomy, Math.min(tight, disks > 16 ? 0 : LEGIBLE_THICKNESS + 2), 0.5);
}

/** The front grows to hold the picture of a scrambled goal, unless the real disks need the height. */
function measureFront(
  { goal, pegs }: Puzzle,
  height: number,
  band: number,
): Pick<Geometry, "front" | "pictured"> {
  const rows = Math.max(...stacks(goal, pegs).map((stack) => stack.length));
  const pictured = Math.min(Math.floor((height * 0.3 - 9) / rows), Math.round(4 + band * 0.44));
  if (towerPeg(goal) !== undefined || pictured < 11 || height < 190) return { front: band };
  return { front: Math.max(band, rows * pictured + 13), pictured };
}

export function measureBoard({ width, height }: Size, puzzle: Puzzle): Geometry {
  const { start, pegs } = puzzle;
  const disks = start.length;
  const column = width / pegs;
  const widest = column - clamp(6, column * 0.13, 70);
  const fingerWide = Math.min(MIN_DISK_WIDTH, widest * 0.42, (widest * 4) / disks);
  const smallest = Math.max(widest * smallestShare(disks), fingerWide);

  const band = Math.round(clamp(17, Math.min(height / 8, 20 + column / 17), 56));
  const { front, pictured } = measureFront(puzzle, height, band);
  const ground = front + Math.round(Math.min(widest * TILT * 1.6 + 3, height / 13));
  const room = height - ground;
  const stoutest = clamp(10 + widest * 0.135, room / 11, Math.max(widest * 0.3, 10 + widest * 0.135));
  const fitted = Math.min(stoutest, smallest * 0.7, fittedThickness(room, disks));
  // Browsers lay out in sixtieths or sixty-fourths of a pixel. Quarters add up exactly in both.
  const thickness = fitted >= SOLID_THICKNESS ? Math.floor(fitted) : Math.floor(fitted * 4) / 4;
  const tallest = Math.max(disks + 1.2, 4.8) * thickness + 10;
  const tilt = thickness < SOLID_THICKNESS ? 0 : Math.min(TILT, (thickness * 0.7) / widest);
  const poleHeight = Math.round(clamp((disks + 0.5) * thickness + 4, room - thickness * 1.6 - 12, tallest));
  return {
    width,
    height,
    column,
    front,
    ground,
    band,
    pictured,
    poleHeight,
    bore: 2 * Math.round(clamp(2, Math.min(smallest / 9, 2 + column / 43), 16)),
    cruise: -(ground + poleHeight + Math.round(widest * tilt * 0.7) + (height > 160 ? 7 : 2)),
    thickness,
    tilt,
    smallest,
    widest,
    widening: (widest - smallest) / Math.max(1, disks - 1),
  };
}

export function widthOf({ smallest, widening }: Geometry, disk: Disk): number {
  return smallest + (disk - 1) * widening;
}

/** The middle of the underside of a disk that has `level` others beneath it. */
export function slot({ column, ground, thickness }: Geometry, peg: Peg, level: number): Point {
  return { x: (peg + 0.5) * column, y: -(ground + level * thickness) };
}

/** The empty height at the board's top, above the poles and the tallest tower. */
export function headroom({ height, ground, poleHeight }: Geometry): number {
  return height - ground - poleHeight;
}

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
