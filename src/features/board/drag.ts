import { create } from "zustand";
import type { Disk } from "../../engine/position";
import type { Point } from "./geometry";

export interface Drag {
  readonly disk?: Disk;
  readonly pressed: Point;
  /** How far the pointer has come since. */
  readonly by: Point;
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** The latest drag, in pixels. Whether it still holds its disk is in the state. */
export const useDrag = create<Drag>(() => ({ pressed: ORIGIN, by: ORIGIN }));
