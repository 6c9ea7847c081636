import { at, range, type Disk } from "../../engine/position";
import { playbackRate } from "../../store/playback";
import type { State } from "../../store/state";
import { slot, type Geometry, type Point } from "./geometry";

const TRAVEL_MS = 200;
const SETTLE_MS = 120;
/** In moves a second. Faster playback draws only the true position. */
const MAX_ANIMATED_RATE = 4;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
let flying: Animation | undefined;
let dragOffset: Point = { x: 0, y: 0 };

export function noteDragOffset(offset: Point): void {
  dragOffset = offset;
}

export function finishFlight(): void {
  flying?.finish();
  flying = undefined;
}

/** The disk that has just moved, or slipped from a drag. A jump of many moves has none. */
function travellingDisk(before: State, after: State): Disk | undefined {
  if (before.game.puzzle !== after.game.puzzle) return undefined;
  const moved = range(after.position.length).filter(
    (index) => before.position[index] !== after.position[index],
  );
  if (moved.length === 0) return before.held?.dragged && !after.held ? before.held.disk : undefined;
  const steps = after.moveCount - before.moveCount;
  return moved.length === 1 && (steps === 1n || steps === -1n) ? at(moved, 0) + 1 : undefined;
}

function place(geometry: Geometry, { position, pegs }: State, disk: Disk): Point {
  const peg = at(position, disk - 1);
  return slot(geometry, peg, at(pegs, peg).indexOf(disk));
}

/** The state has already changed; this lets the disk catch up with it: lift, across, down. */
export function fly(board: HTMLElement, geometry: Geometry, before: State, after: State): void {
  finishFlight();
  const disk = travellingDisk(before, after);
  if (disk === undefined || (before.playing && playbackRate(after) > MAX_ANIMATED_RATE)) return;
  const element = board.querySelector<HTMLElement>(`[data-disk="${disk}"]`);
  if (!element || lessMotion.matches) return;

  const [from, to] = [place(geometry, before, disk), place(geometry, after, disk)];
  const held = before.held?.disk === disk ? before.held : undefined;
  const offset = held?.dragged ? dragOffset : { x: 0, y: 0 };
  const start = { x: from.x + offset.x, y: from.y + offset.y - (held ? geometry.lift : 0) };
  const y = Math.max(geometry.thickness, slot(geometry, 0, 0).y - geometry.pole - 4);
  const route = held?.dragged ? [start, to] : [start, { x: from.x, y }, { x: to.x, y }, to];

  // A press meant for a peg beneath must not land on the disk in flight.
  element.style.pointerEvents = "none";
  flying = element.animate(
    route.map((point) => ({ transform: `translate(${point.x - to.x}px, ${point.y - to.y}px)` })),
    { duration: held?.dragged ? SETTLE_MS : TRAVEL_MS, easing: "ease-out" },
  );
  flying.onfinish = (): void => {
    element.style.pointerEvents = "";
  };
}
