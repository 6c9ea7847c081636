import { useLayoutEffect, useRef, type RefObject } from "react";
import { at } from "../../engine/position";
import { movesPerSecond } from "../../game/pace";
import type { Derived } from "../../state/derived";
import { isShowingTrick, paceOf } from "../../state/queries";
import { getState } from "../../store/store";
import { LESS_MOTION } from "../../ui/media";
import type { Geometry, Point } from "./geometry";

/** For each straight part of a flight. What is meant to be watched flies slowly. */
const STRETCH_MS = { quick: 80, slow: 260 };
const BOUNCE_MS = 70;
/** In moves a second. Faster playback draws only the true position. */
const MAX_ANIMATED_RATE = 4;

/** The board as it was drawn: where each disk stood, smallest first, and for which state. */
interface Drawn {
  readonly points: readonly Point[];
  readonly geometry: Geometry;
  readonly state: Derived;
}

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

/** Up off one pole, across, and down the other. A disk that is let go from a drag falls straight home. */
function routeOf(from: Point, to: Point, cruise: number, dragged: boolean): Point[] {
  if (dragged || from.x === to.x) return [from, to];
  const over = [from, to].map(({ x }) => ({ x, y: cruise }));
  return from.y === cruise ? [...over, to] : [from, ...over, to];
}

function fly(
  disk: Element,
  route: readonly Point[],
  { cruise, thickness }: Geometry,
  stretchMs: number,
): Animation {
  const end = at(route, route.length - 1);
  const lands = end.y !== cruise;
  const travel = (route.length - 1) * stretchMs;
  const duration = travel + (lands ? BOUNCE_MS : 0);
  const frames: Keyframe[] = route.map((point, index) => ({
    transform: translation(point),
    offset: (index * stretchMs) / duration,
    easing: lands && index === route.length - 2 ? "ease-in" : "ease-out",
  }));
  if (lands)
    frames.push(
      { transform: translation({ x: end.x, y: end.y - thickness / 14 }) },
      { transform: translation(end) },
    );
  return disk.animate(frames, duration);
}

/** A new game, a drag and quick playback are simply drawn. */
function mayTravel(before: Drawn, { geometry, state }: Drawn): boolean {
  const hurried = state.playing && movesPerSecond(paceOf(state)) > MAX_ANIMATED_RATE;
  const sameBoard = geometry === before.geometry && state.message.kind !== "opened";
  return sameBoard && !hurried && !state.held?.dragged && !LESS_MOTION.matches;
}

/** Whether the disks that moved, by index, are the smallest ones, and went together from one peg to another. */
function isTower(moved: readonly number[], before: Drawn, after: Drawn): boolean {
  const together = ({ points }: Drawn): boolean =>
    moved.every((index) => at(points, index).x === at(points, 0).x);
  return moved.length > 1 && moved.at(-1) === moved.length - 1 && together(before) && together(after);
}

/** One move or one lift travels, and so does a whole tower, as a block. Any other jump is simply drawn. */
function launch(layer: HTMLElement, moved: readonly number[], before: Drawn, after: Drawn): Animation[] {
  const { geometry, state } = after;
  const steps = state.moveCount - before.state.moveCount;
  const asBlock = isTower(moved, before, after);
  if (!asBlock && (moved.length > 1 || steps * steps > 1n)) return [];

  const dragged = before.state.held?.dragged === true;
  const stretchMs = STRETCH_MS[asBlock || isShowingTrick(state) ? "slow" : "quick"];
  // A tall block rises only as far as the board has room.
  const bottomCruise = Math.max(geometry.cruise, (moved.length - 1) * geometry.pitch);
  return moved.flatMap((index, place) => {
    const disk = layer.querySelector(`[data-disk="${index + 1}"]`);
    const cruise = bottomCruise - (moved.length - 1 - place) * geometry.pitch;
    const route = routeOf(at(before.points, index), at(after.points, index), cruise, dragged);
    return disk ? fly(disk, route, geometry, stretchMs) : [];
  });
}

/** The state has already changed; this lets the disks catch up with it. A new change ends a flight at once. */
export function useFlights(
  layer: RefObject<HTMLElement | null>,
  geometry: Geometry,
  points: readonly Point[],
): void {
  const drawn = useRef<Drawn>({ points, geometry, state: getState() });
  const flights = useRef<Animation[]>([]);
  useLayoutEffect(() => {
    const [before, after] = [drawn.current, { points, geometry, state: getState() }];
    drawn.current = after;
    const moved = points.flatMap(({ x, y }, index) =>
      x === before.points[index]?.x && y === before.points[index].y ? [] : index,
    );
    if (moved.length === 0) return;
    for (const flight of flights.current) flight.cancel();
    flights.current =
      layer.current && mayTravel(before, after) ? launch(layer.current, moved, before, after) : [];
  });
}
