import type { Activators, SensorInstance, SensorProps } from "@dnd-kit/core";
import type { PointerEvent as ReactPointerEvent, RefObject } from "react";
import { keepHolding, pickUp, putBack, putDown } from "../../store/moving";
import { getState, useStore } from "../../store/state";
import { noteDragOffset } from "./flight";
import { distanceBetween, pegAt, TREMBLE } from "./pointer";
import { cancelTap } from "./taps";

export interface DiskSensorOptions {
  board: RefObject<HTMLElement | null>;
}

const START_DISTANCE = 4;
/** A drag that stays this close to its start, over its own peg, was a shaky click. */
const SHAKY_CLICK = 30;

/**
 * dnd-kit's own sensors drop a disk at a second finger, swallow the click after a drop, and report
 * a stale target after a flick. This one follows one pointer, and tells the store at the release.
 */
function followPointer(press: PointerEvent, props: SensorProps<DiskSensorOptions>): void {
  const peg = Number(props.active);
  const heldPeg = getState().held?.peg;
  // With another disk in hand, a press here most likely means to put that one down.
  const startDistance = heldPeg === undefined || heldPeg === peg ? START_DISTANCE : SHAKY_CLICK;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let dragging = false;
  let reach = 0;

  const unsubscribe = useStore.subscribe(({ held, position }, before) => {
    // Undo, Restart, a new count or a key has taken the disk away.
    if (dragging ? !held?.dragged : position !== before.position) finish();
  });

  function finish(): void {
    listening.abort();
    unsubscribe();
    props.onEnd();
  }

  function cancel(): void {
    finish();
    if (dragging) putBack();
  }

  function move(event: PointerEvent): void {
    reach = Math.max(reach, distanceBetween(press, event));
    if (!dragging) {
      if (reach < startDistance) return;
      cancelTap(press);
      dragging = pickUp(peg, true);
      if (!dragging) return finish();
      props.onStart({ x: press.clientX, y: press.clientY });
    }
    noteDragOffset({ x: event.clientX - press.clientX, y: event.clientY - press.clientY });
    props.onMove({ x: event.clientX, y: event.clientY });
  }

  function release(event: PointerEvent): void {
    // A flick may end before any `pointermove` is sent.
    move(event);
    finish();
    if (!dragging) return;
    const target = pegAt(props.options.board.current, event);
    const clicked = reach < (target === peg ? SHAKY_CLICK : TREMBLE);
    if (clicked && heldPeg !== peg) keepHolding();
    else putDown(clicked ? peg : (target ?? peg));
  }

  const own = (handler: (event: PointerEvent) => void) => (event: PointerEvent) => {
    if (event.pointerId === press.pointerId) handler(event);
  };
  window.addEventListener("pointermove", own(move), options);
  window.addEventListener("pointerup", own(release), options);
  window.addEventListener("pointercancel", own(cancel), options);
  document.addEventListener("visibilitychange", cancel, options);
  for (const type of ["resize", "blur"]) window.addEventListener(type, cancel, { signal: listening.signal });
}

export class DiskSensor implements SensorInstance {
  static activators: Activators<DiskSensorOptions> = [
    { eventName: "onPointerDown", handler: ({ button }: ReactPointerEvent) => button === 0 },
  ];

  autoScrollEnabled = false;

  constructor(props: SensorProps<DiskSensorOptions>) {
    followPointer(props.event as PointerEvent, props);
  }
}
