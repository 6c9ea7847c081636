import type { Activators, SensorInstance, SensorProps, UniqueIdentifier } from "@dnd-kit/core";
import type { PointerEvent as ReactPointerEvent } from "react";
import { flushSync } from "react-dom";
import type { Point } from "./geometry";
import { followPress, isFreePress } from "./press";

export interface DiskSensorOptions {
  readonly onTap: (disk: UniqueIdentifier) => void;
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

/**
 * Tells a tap on a top disk from a drag of it. dnd-kit's own sensors drop the disk at a second finger,
 * discard the move that starts a drag, and swallow the click that follows a drop.
 */
export class DiskSensor implements SensorInstance {
  static activators: Activators<DiskSensorOptions> = [
    { eventName: "onPointerDown", handler: ({ nativeEvent }: ReactPointerEvent) => isFreePress(nativeEvent) },
  ];

  autoScrollEnabled = false;

  constructor(props: SensorProps<DiskSensorOptions>) {
    const press = props.event as PointerEvent;
    // dnd-kit finds the peg under the pointer while it renders. Without `flushSync`, a flick lands on a stale one.
    followPress(press, {
      start: () => flushSync(() => props.onStart(pointOf(press))),
      move: (event) => flushSync(() => props.onMove(pointOf(event))),
      drop: () => props.onEnd(),
      cancel: () => props.onCancel(),
      tap: () => props.options.onTap(props.active),
    });
  }
}
