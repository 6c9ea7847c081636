import type { Peg } from "../../engine/position";
import { dispatch, getState } from "../../store/store";
import { distanceBetween } from "../../ui/oneInput";

/** A drag that is under way. */
export interface Carry {
  move: (event: PointerEvent) => void;
  end: () => void;
  cancel: () => void;
}

export interface Surface {
  pegAt: (event: PointerEvent) => Peg;
  /** Hands the press to dnd-kit, as a drag. */
  carry: (press: PointerEvent) => Carry | undefined;
}

const START_DISTANCE = 4;
/** A pointer that strays less than this was a shaky tap: inside its column, or across the edge of it. */
const SHAKY = { within: 30, across: 12 };

let following: AbortSignal | undefined;

/** Follows one pointer from its press to its release, and decides between a tap and a drag. */
export function followPointer(press: PointerEvent, { pegAt, carry }: Surface): void {
  if (following && !following.aborted) return;
  const listening = new AbortController();
  const { signal } = listening;
  following = signal;
  // With a disk in hand already, a press most likely means to put it down.
  const holding = getState().held !== undefined;
  let latest = press;
  let reach = 0;
  let drag: Carry | undefined;

  const isTap = (): boolean => reach < (pegAt(latest) === pegAt(press) ? SHAKY.within : SHAKY.across);

  function cancel(): void {
    listening.abort();
    drag?.cancel();
  }

  function move(event: PointerEvent): void {
    if (distanceBetween(latest, event) === 0) return;
    latest = event;
    reach = Math.max(reach, distanceBetween(press, event));
    if (holding ? !isTap() : reach >= START_DISTANCE) drag ??= carry(press);
    drag?.move(event);
  }

  function release(): void {
    listening.abort();
    if (!isTap()) return drag?.end();
    drag?.cancel();
    dispatch({ kind: "choose", peg: pegAt(press) });
  }

  function onOwn(
    type: `pointer${"down" | "move" | "up" | "cancel"}`,
    handler: (event: PointerEvent) => void,
  ): void {
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && handler(event), {
      signal,
      capture: true,
    });
  }

  dispatch({ kind: "pause" });
  onOwn("pointermove", move);
  onOwn("pointercancel", cancel);
  // Its release was lost, to a context menu perhaps.
  onOwn("pointerdown", cancel);
  onOwn("pointerup", (event) => {
    // A flick may end before any `pointermove` is sent.
    move(event);
    release();
  });
  // A second finger leaves a drag alone. It completes a tap, as when two thumbs play in turn.
  window.addEventListener("pointerdown", () => drag ?? release(), { signal, capture: true });
  document.addEventListener("visibilitychange", cancel, { signal });
  for (const type of ["resize", "blur"]) window.addEventListener(type, cancel, { signal });
}
