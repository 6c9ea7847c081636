import type { Peg } from "../../engine/position";
import { choosePeg } from "../../store/moving";
import { getState } from "../../store/state";
import { distanceBetween, TREMBLE } from "./pointer";

// Taps come from pointer events, as browsers withhold `click` after a drag and when a finger slides.
const presses = new Map<number, { peg: Peg; event: PointerEvent }>();
/** How long after a release the browser may still send its own `click`. */
const ECHO_MS = 400;
let releasedAt = -Infinity;

export function beginTap(event: PointerEvent, peg: Peg | undefined): void {
  if (peg !== undefined && event.button === 0 && !getState().held?.dragged) {
    presses.set(event.pointerId, { peg, event });
  } else cancelTap(event);
}

export function cancelTap({ pointerId }: PointerEvent): void {
  presses.delete(pointerId);
}

export function endTap(event: PointerEvent, peg: Peg | undefined): void {
  const press = presses.get(event.pointerId);
  cancelTap(event);
  releasedAt = event.timeStamp;
  if (!press || getState().held?.dragged) return;
  if (peg === press.peg || distanceBetween(press.event, event) < TREMBLE) choosePeg(press.peg);
}

/** A click with no pointer behind it comes from a screen reader, voice control or a script. */
export function handleClick(event: MouseEvent, peg: Peg): void {
  if (event.detail === 0 || event.timeStamp - releasedAt > ECHO_MS) choosePeg(peg);
}
