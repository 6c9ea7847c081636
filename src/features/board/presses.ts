import { isMenuOpen } from "../../ui/focus";

/** Within this time and distance, two presses are a double tap. */
const DOUBLE_TAP = { ms: 400, px: 20 };
/** How long after a release the browser may still send its own `click`. */
const ECHO_MS = 400;

let pressElsewhere: PointerEvent | undefined;
let releasedAt = -Infinity;

export function distanceBetween(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** Watches the whole window, since a button may have left the page before its second tap. */
export function watchPresses(board: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  window.addEventListener(
    "pointerdown",
    (event) => {
      if (!event.composedPath().includes(board)) pressElsewhere = event;
    },
    options,
  );
  window.addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp), options);
  // Chromium takes a quick touch drag for a fling, and eats the next tap. And a touch ends in a
  // `click` on whatever lies there by then, which may be a button that the move has brought up.
  for (const type of ["touchmove", "touchend"])
    board.addEventListener(type, (event) => event.cancelable && event.preventDefault(), options);
  return () => listening.abort();
}

/** Not so for the press that dismisses a menu, nor for the second half of a double tap on a button. */
export function isMeantForBoard(press: PointerEvent): boolean {
  const repeats =
    pressElsewhere &&
    press.timeStamp - pressElsewhere.timeStamp < DOUBLE_TAP.ms &&
    distanceBetween(press, pressElsewhere) < DOUBLE_TAP.px;
  return press.button === 0 && !repeats && !isMenuOpen();
}

/** A click with no pointer behind it comes from a screen reader, voice control or a script. */
export function isPointerless(click: MouseEvent): boolean {
  return click.detail === 0 || click.timeStamp - releasedAt > ECHO_MS;
}
