import { useDndMonitor } from "@dnd-kit/core";
import { useLayoutEffect, useRef, type RefObject } from "react";
import { at } from "../../engine/position";
import { movesPerSecond } from "../../game/pace";
import type { Derived } from "../../state/derived";
import { isShowingTrick, paceOf } from "../../state/queries";
import { getState } from "../../store/store";
import { LESS_MOTION } from "../../ui/media";
import { translation, type Geometry, type Point } from "./geometry";
import { routeOf, sharesOf, type Waypoint } from "./route";

/** What is meant to be watched flies slowly. */
const FLIGHT_MS = { lift: 110, fromHand: 190, whole: 230, slow: 800 };
const SETTLE_MS = 80;
/** In moves a second. Faster playback draws only the true position. */
const MAX_ANIMATED_RATE = 4;

/** The board as it was drawn: where each disk stood, smallest first, and for which state. */
interface Drawn {
  readonly places: readonly Waypoint[];
  readonly geometry: Geometry;
  readonly state: Derived;
}

export function diskIn(layer: HTMLElement | null, disk: number): Element | undefined {
  return layer?.querySelector(`[data-disk="${disk}"]`) ?? undefined;
}

/** The disk's place is at the route's end already, and takes the next press there. Only its body flies. */
function fly(body: Element, route: readonly Waypoint[], bounce: number, travelMs: number): Animation[] {
  const end = at(route, route.length - 1);
  const duration = travelMs + (end.threaded ? SETTLE_MS : 0);
  const offsets = sharesOf(route).map((share) => (share * travelMs) / duration);
  const frames = route.map(({ x, y }, index) => ({
    transform: translation({ x: x - end.x, y: y - end.y }),
    offset: offsets[index],
  }));
  const settling = end.threaded ? [-bounce, 0].map((y) => ({ transform: translation({ x: 0, y }) })) : [];
  // The pole shows in the hole only while the disk is on it.
  const pole = route.flatMap(({ threaded }, index) =>
    threaded === route[index - 1]?.threaded
      ? []
      : { opacity: Number(threaded), offset: offsets[index], easing: "step-end" },
  );
  const timing = { duration, easing: "cubic-bezier(0.25, 0.15, 0.7, 0.8)" };
  const stub = end.threaded ? body.firstElementChild?.animate(pole, timing) : undefined;
  return [body.animate([...frames, ...settling], timing), ...(stub ? [stub] : [])];
}

/** A new game, a drag and quick playback are simply drawn. */
function mayTravel(before: Drawn, { geometry, state }: Drawn): boolean {
  const hurried = state.playing && movesPerSecond(paceOf(state)) > MAX_ANIMATED_RATE;
  const sameBoard = geometry === before.geometry && state.message.kind !== "opened";
  return sameBoard && !hurried && !state.held?.dragged && !LESS_MOTION.matches;
}

/** Whether the disks that moved, by index, are the smallest ones, and went together from one peg to another. */
function isTower(moved: readonly number[], before: Drawn, after: Drawn): boolean {
  const together = ({ places }: Drawn): boolean =>
    moved.every((index) => at(places, index).x === at(places, 0).x);
  return moved.length > 1 && moved.at(-1) === moved.length - 1 && together(before) && together(after);
}

function travelTime(from: Waypoint, to: Waypoint, slow: boolean): number {
  if (slow) return FLIGHT_MS.slow;
  if (!to.threaded) return FLIGHT_MS.lift;
  return from.threaded ? FLIGHT_MS.whole : FLIGHT_MS.fromHand;
}

/** One move or one lift travels, and so does a whole tower, as a block. Any other jump is simply drawn. */
function launch(
  layer: HTMLElement | null,
  moved: readonly number[],
  before: Drawn,
  after: Drawn,
): Animation[] {
  const { geometry, state } = after;
  const steps = state.moveCount - before.state.moveCount;
  const asBlock = isTower(moved, before, after);
  if (!asBlock && (moved.length > 1 || steps * steps > 1n)) return [];

  // A block follows its bottom disk.
  const bottom = Math.max(...moved);
  const [from, to] = [at(before.places, bottom), at(after.places, bottom)];
  const route = routeOf(from, to, geometry);
  const time = travelTime(from, to, asBlock || isShowingTrick(state));
  return moved.flatMap((index) => {
    const body = diskIn(layer, index + 1);
    return body ? fly(body, route, geometry.thickness / 12, time) : [];
  });
}

/** A dragged disk was last seen where the pointer had taken it. */
function withDrag(drawn: Drawn, by: Point): Drawn {
  const { held } = drawn.state;
  if (!held?.dragged) return drawn;
  const { x, y } = at(drawn.places, held.disk - 1);
  return {
    ...drawn,
    places: drawn.places.with(held.disk - 1, { x: x + by.x, y: y + by.y, threaded: false }),
  };
}

/** The state has already changed; this lets the disks catch up with it. A new change ends a flight at once. */
export function useFlights(
  layer: RefObject<HTMLElement | null>,
  geometry: Geometry,
  places: readonly Waypoint[],
): void {
  const drawn = useRef<Drawn>({ places, geometry, state: getState() });
  const draggedBy = useRef<Point>({ x: 0, y: 0 });
  const flights = useRef<Animation[]>([]);
  useDndMonitor({ onDragMove: ({ delta }) => (draggedBy.current = delta) });
  useLayoutEffect(() => {
    const [before, after] = [
      withDrag(drawn.current, draggedBy.current),
      { places, geometry, state: getState() },
    ];
    drawn.current = after;
    const moved = places.flatMap(({ x, y, threaded }, index) => {
      const was = before.places[index];
      return x === was?.x && y === was.y && threaded === was.threaded ? [] : index;
    });
    if (moved.length === 0) return;
    for (const flight of flights.current) flight.cancel();
    flights.current = mayTravel(before, after) ? launch(layer.current, moved, before, after) : [];
  });
}
