import type { Line, MapView, Place } from "../../game/map";
import type { Size } from "../../ui/useSize";

/** The triangle's side, in the picture's own units. */
export const SIDE = 300;

const HEIGHT = (SIDE * Math.sqrt(3)) / 2;
/** Room for a position's name. */
const MARGIN = 26;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf({ x, y }: Place): Point {
  return { x: Math.round(x * SIDE * 10) / 10, y: Math.round(y * SIDE * 10) / 10 };
}

/** The triangle with its margin, and with room for the lines that leave it if it is a close-up. */
export function viewBox({ spacing }: MapView, closeUp: boolean): string {
  const exit = closeUp ? spacing : 0;
  const [x, y] = [MARGIN + exit * SIDE, MARGIN + exit * HEIGHT];
  return [-x, -y, SIDE + 2 * x, HEIGHT + 2 * y].join(" ");
}

/** Between neighbours, on a whole map that is fitted into a box of this size. */
export function pixelsApart(disks: number, { width, height }: Size): number {
  const scale = Math.min(width / (SIDE + 2 * MARGIN), height / (HEIGHT + 2 * MARGIN));
  return (scale * SIDE) / (2 ** disks - 1);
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

/** The key of the nearest place, if one lies within reach. */
export function nearest({ places, spacing }: MapView, point: Point): string | undefined {
  let best: { key?: string; distance: number } = { distance: Math.max(MARGIN, (spacing * SIDE) / 2) };
  for (const [key, { x, y }] of places) {
    const distance = Math.hypot(x * SIDE - point.x, y * SIDE - point.y);
    if (distance < best.distance) best = { key, distance };
  }
  return best.key;
}
