/** How long after a release the browser may still send its own `click`. */
const ECHO_MS = 400;

let releasedAt = -Infinity;

export function watchPresses(board: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  window.addEventListener("pointerup", ({ timeStamp }) => (releasedAt = timeStamp), options);
  // Chromium takes a quick touch drag for a fling, and eats the next tap. And a touch ends in a
  // `click` on whatever lies there by then, which may be a button that the move has brought up.
  for (const type of ["touchmove", "touchend"])
    board.addEventListener(type, (event) => event.cancelable && event.preventDefault(), options);
  return () => listening.abort();
}

/** A click with no pointer behind it comes from a screen reader, voice control or a script. */
export function isPointerless(click: MouseEvent): boolean {
  return click.detail === 0 || click.timeStamp - releasedAt > ECHO_MS;
}
