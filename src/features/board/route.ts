import { at, range } from "../../engine/position";
import type { Geometry, Point } from "./geometry";

/** A point on a disk's way. */
export interface Waypoint extends Point {
  /** Whether a pole stands out of the disk's hole, from here to the next point. */
  readonly threaded: boolean;
}

/** Half an ellipse from `from`, which is clear of the poles, to `to`, which is just above one. */
export function curve(from: Point, to: Point, { height, thickness }: Geometry, steps = 7): Point[] {
  const room = Math.max(6, to.y + height - thickness);
  const rise = Math.max(0, Math.min(Math.abs(to.x - from.x) / 9, room) - (to.y - from.y));
  return range(steps + 1).map((step) => {
    const angle = (Math.PI * step) / steps;
    const across = (1 - Math.cos(angle)) / 2;
    return {
      x: from.x + (to.x - from.x) * across,
      y: from.y + (to.y - from.y) * across ** 2 - rise * Math.sin(angle),
    };
  });
}

/** Straight up until it is clear of the poles, over, and straight down: never sideways through one. */
export function routeOf(from: Waypoint, to: Waypoint, geometry: Geometry): Waypoint[] {
  const { cruise } = geometry;
  const tip = geometry.thickness - geometry.ground - geometry.poleHeight;
  const leaving = from.threaded ? [from, { x: from.x, y: Math.min(tip, from.y), threaded: false }] : [from];
  const arriving = to.threaded ? [{ ...to, y: Math.min(tip, to.y) }, to] : [to];
  const over =
    from.x === to.x
      ? []
      : curve({ x: from.x, y: Math.min(from.y, cruise) }, { x: to.x, y: cruise }, geometry);
  return [...leaving, ...over.map((point) => ({ ...point, threaded: false })), ...arriving];
}

/** How far along the way each of its points lies, from 0 to 1. */
export function sharesOf(way: readonly Point[]): number[] {
  let length = 0;
  const lengths = way.map(({ x, y }, index) => {
    const before = at(way, Math.max(0, index - 1));
    return (length += Math.hypot(x - before.x, y - before.y));
  });
  return lengths.map((part) => (length > 0 ? part / length : 1));
}
