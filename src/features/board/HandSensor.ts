import type { Activators, SensorInstance, SensorProps } from "@dnd-kit/core";
import type { PointerEvent as ReactPointerEvent } from "react";
import { flushSync } from "react-dom";
import type { Peg } from "../../engine/position";
import { dispatch, getState } from "../../store/store";
import { distanceBetween, isMeantForBoard } from "./presses";

export interface HandOptions {
  pegAt: (event: PointerEvent) => Peg;
}

const START_DISTANCE = 4;
/** A pointer that strays less than this was a shaky tap: inside its column, or across the edge of it. */
const SHAKY = { within: 30, across: 12 };

function followPointer(press: PointerEvent, props: SensorProps<HandOptions>): void {
  const { pegAt } = props.options;
  const listening = new AbortController();
  const { signal } = listening;
  // With a disk in hand already, a press most likely means to put it down.
  const holding = getState().held !== undefined;
  let latest = press;
  let reach = 0;
  let dragging = false;

  const isTap = (): boolean => reach < (pegAt(latest) === pegAt(press) ? SHAKY.within : SHAKY.across);

  function cancel(): void {
    listening.abort();
    props.onCancel();
  }

  // dnd-kit finds what is under the pointer while it renders. Without `flushSync`, a flick lands on a stale peg.
  function move(event: PointerEvent): void {
    if (distanceBetween(latest, event) === 0) return;
    latest = event;
    reach = Math.max(reach, distanceBetween(press, event));
    if (!dragging && (holding ? isTap() : reach < START_DISTANCE)) return;
    if (!dragging) flushSync(() => props.onStart({ x: press.clientX, y: press.clientY }));
    dragging = true;
    flushSync(() => props.onMove({ x: event.clientX, y: event.clientY }));
  }

  function release(): void {
    if (isTap()) {
      cancel();
      dispatch({ kind: "choose", peg: pegAt(press) });
    } else {
      listening.abort();
      props.onEnd();
    }
  }

  function onOwn(
    type: "pointermove" | "pointerup" | "pointercancel",
    handler: (event: PointerEvent) => void,
  ): void {
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && handler(event), {
      signal,
      capture: true,
    });
  }

  onOwn("pointermove", move);
  onOwn("pointercancel", cancel);
  onOwn("pointerup", (event) => {
    // A flick may end before any `pointermove` is sent.
    move(event);
    release();
  });
  // A second finger leaves a drag alone. It completes a tap, as when two thumbs play in turn.
  window.addEventListener("pointerdown", () => dragging || release(), { signal, capture: true });
  document.addEventListener("visibilitychange", cancel, { signal });
  for (const type of ["resize", "blur"]) window.addEventListener(type, cancel, { signal });
}

/**
 * Decides between a tap and a drag. dnd-kit's own sensors drop a disk at a second finger, and
 * swallow the click that follows a drop.
 */
export class HandSensor implements SensorInstance {
  static activators: Activators<HandOptions> = [
    {
      eventName: "onPointerDown",
      handler: ({ nativeEvent }: ReactPointerEvent) => isMeantForBoard(nativeEvent),
    },
  ];

  autoScrollEnabled = false;

  constructor(props: SensorProps<HandOptions>) {
    dispatch({ kind: "pause" });
    followPointer(props.event as PointerEvent, props);
  }
}
