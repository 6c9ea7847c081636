import type { Peg } from "../../engine/position";
import { dispatch, getState } from "../../store/store";
import { distanceBetween } from "../../ui/oneInput";

/** What a press turns out to be. It ends in `drop` or `cancel`, and a tap follows its `cancel`. */
export interface Gesture {
  start: () => void;
  move?: (event: PointerEvent) => void;
  drop: (event: PointerEvent) => void;
  cancel?: () => void;
  tap: () => void;
}

const START_DISTANCE = 3;
/** A pointer that strays less than this was a shaky tap: inside its column, or across the edge of it. */
const SHAKY = { within: 30, across: 12 };
/** How long after a release the browser may still send its own `click`. */
const ECHO_MS = 400;

let following: AbortSignal | undefined;
let releasedAt = -Infinity;

/** The peg in whose column a pointer is. */
export function pegAt({ clientX, clientY }: PointerEvent): Peg | undefined {
  const index = [...document.querySelectorAll("[data-peg]")].findIndex((column) => {
    const { left, right, top, bottom } = column.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  });
  return index < 0 ? undefined : index;
}

/** The board follows one pointer at a time. */
export function isFreePress({ button }: PointerEvent): boolean {
  return button === 0 && (!following || following.aborted);
}

/** A click with no pointer behind it comes from a screen reader, voice control or a script. */
export function isPointerless(click: MouseEvent): boolean {
  return click.detail === 0 || click.timeStamp - releasedAt > ECHO_MS;
}

/** Follows one pointer from its press to its release, and tells a tap from a drag. */
export function followPress(press: PointerEvent, gesture: Gesture): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  following = listening.signal;
  // With a disk in hand already, a press most likely means to put it down.
  const holding = getState().held !== undefined;
  let latest = press;
  let reach = 0;
  let dragging = false;

  const isTap = (): boolean =>
    reach < SHAKY.across || (reach < SHAKY.within && pegAt(latest) === pegAt(press));

  function move(event: PointerEvent): void {
    if (distanceBetween(latest, event) === 0) return;
    latest = event;
    reach = Math.max(reach, distanceBetween(press, event));
    if (!dragging && (holding ? !isTap() : reach >= START_DISTANCE)) {
      dragging = true;
      gesture.start();
    }
    if (dragging) gesture.move?.(event);
  }

  function cancel(): void {
    listening.abort();
    gesture.cancel?.();
  }

  function release(event: PointerEvent): void {
    releasedAt = event.timeStamp;
    listening.abort();
    if (!isTap()) return gesture.drop(latest);
    gesture.cancel?.();
    gesture.tap();
  }

  function onOwn(
    type: `pointer${"down" | "move" | "up" | "cancel"}`,
    hear: (event: PointerEvent) => void,
  ): void {
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), options);
  }

  // A touch on the board takes no focus, so a typed number would otherwise wait, and count later.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  dispatch({ kind: "pause" });
  onOwn("pointermove", move);
  onOwn("pointercancel", cancel);
  // Its release was lost, to a context menu perhaps.
  onOwn("pointerdown", cancel);
  // A flick may end before any `pointermove` is sent.
  onOwn("pointerup", move);
  onOwn("pointerup", release);
  // A second finger leaves a drag alone. It completes a tap, as when two thumbs play in turn.
  window.addEventListener("pointerdown", (event) => dragging || release(event), options);
  document.addEventListener("visibilitychange", cancel, { signal: listening.signal });
  for (const type of ["resize", "blur"]) window.addEventListener(type, cancel, { signal: listening.signal });
}

/**
 * Chromium takes a quick touch drag for a fling, and eats the next tap. And a touch ends in a `click`
 * on whatever lies there by then, which may be a button that the move has brought up.
 */
export function keepTouches(board: HTMLElement): () => void {
  const listening = new AbortController();
  for (const type of ["touchmove", "touchend"])
    board.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      signal: listening.signal,
      passive: false,
    });
  return () => listening.abort();
}
