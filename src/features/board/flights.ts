import { useLayoutEffect, useRef, type RefObject } from "react";
import { at } from "../../engine/position";
import { movesPerSecond } from "../../game/pace";
import type { Derived } from "../../state/derived";
import { paceOf } from "../../state/queries";
import { getState } from "../../store/store";
import { LESS_MOTION } from "../../ui/media";
import type { Geometry, Point } from "./geometry";

const LEG_MS = 80;
const BOUNCE_MS = 70;
/** In moves a second. Faster playback draws only the true position. */
const MAX_ANIMATED_RATE = 4;

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** Up off one pole, across, and down the other. A disk that is let go from a drag falls straight home. */
function routeOf(from: Point, to: Point, cruise: number, dragged: boolean): Point[] {
  if (dragged || from.x === to.x) return [from, to];
  const over = [from, to].map(({ x }) => ({ x, y: cruise }));
  return from.y === cruise ? [...over, to] : [from, ...over, to];
}

function fly(disk: Element, route: readonly Point[], { cruise, thickness }: Geometry): Animation {
  const end = at(route, route.length - 1);
  const lands = end.y !== cruise;
  const travel = (route.length - 1) * LEG_MS;
  const duration = travel + (lands ? BOUNCE_MS : 0);
  const frames: Keyframe[] = route.map((point, index) => ({
    transform: translation(point),
    offset: (index * LEG_MS) / duration,
    easing: lands && index === route.length - 2 ? "ease-in" : "ease-out",
  }));
  if (lands)
    frames.push(
      { transform: translation({ x: end.x, y: end.y - thickness / 14 }) },
      { transform: translation(end) },
    );
  return disk.animate(frames, duration);
}

/** One move or one lift travels. A jump, a new game and a drag are simply drawn. */
function travels(before: Derived, after: Derived): boolean {
  const steps = after.moveCount - before.moveCount;
  const hurried = after.playing && movesPerSecond(paceOf(after)) > MAX_ANIMATED_RATE;
  return steps * steps <= 1n && !hurried && !after.held?.dragged && !LESS_MOTION.matches;
}

/** The state has already changed; this lets a disk catch up with it. A new change ends the flight at once. */
export function useFlights(
  layer: RefObject<HTMLElement | null>,
  geometry: Geometry,
  points: readonly Point[],
): void {
  const drawn = useRef({ points, geometry, state: getState() });
  const flight = useRef<Animation>(undefined);
  useLayoutEffect(() => {
    const [before, state] = [drawn.current, getState()];
    drawn.current = { points, geometry, state };
    const moved = points.flatMap(({ x, y }, index) =>
      x === before.points[index]?.x && y === before.points[index].y ? [] : index,
    );
    if (moved.length === 0) return;
    flight.current?.cancel();
    const index = at(moved, 0);
    const disk = layer.current?.querySelector(`[data-disk="${index + 1}"]`);
    if (!disk || moved.length > 1 || geometry !== before.geometry || !travels(before.state, state)) return;
    const route = routeOf(
      at(before.points, index),
      at(points, index),
      geometry.cruise,
      before.state.held?.dragged === true,
    );
    flight.current = fly(disk, route, geometry);
  });
}
