import type { Line, MapView, Place } from "../../game/map";

/** The triangle's side, in the picture's own units. */
export const SIDE = 300;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf({ x, y }: Place): Point {
  return { x: Math.round(x * SIDE * 10) / 10, y: Math.round(y * SIDE * 10) / 10 };
}

/** An SVG path of those lines that lie in the view, with an arrowhead on each if they are one-way. */
export function linePath({ places }: MapView, lines: readonly Line[], oneWay = false): string {
  let path = "";
  let pen: Place | undefined;
  for (const line of lines) {
    const [from, to] = line.map((key) => places.get(key));
    if (!from || !to) continue;
    const [a, b] = [pointOf(from), pointOf(to)];
    // An unbroken stroke keeps its dashes even.
    path += `${pen === from ? "" : `M${a.x} ${a.y}`}L${b.x} ${b.y}`;
    pen = oneWay ? undefined : to;
    if (oneWay) path += arrowhead(a, b);
  }
  return path;
}

function arrowhead(a: Point, b: Point): string {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const scale = Math.min(4, length / 5) / length;
  const [dx, dy] = [(b.x - a.x) * scale, (b.y - a.y) * scale];
  const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
  return `M${x - dx - dy} ${y - dy + dx}L${x + dx} ${y + dy}L${x - dx + dy} ${y - dy - dx}`;
}

/** The key of the nearest of these places, if one lies within `reach`. */
export function nearest(
  { places }: MapView,
  keys: Iterable<string>,
  point: Point,
  reach: number,
): string | undefined {
  let best: { key?: string; distance: number } = { distance: reach };
  for (const key of keys) {
    const place = places.get(key);
    const distance = place ? Math.hypot(place.x * SIDE - point.x, place.y * SIDE - point.y) : Infinity;
    if (distance < best.distance) best = { key, distance };
  }
  return best.key;
}
