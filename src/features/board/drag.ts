import { create } from "zustand";
import type { Point } from "./geometry";

export interface Drag {
  readonly pressed: Point;
  /** How far the pointer has come since. */
  readonly by: Point;
}

export const ORIGIN: Point = { x: 0, y: 0 };

/** The latest drag, in pixels. Which disk it holds, and whether it still does, is in the state. */
export const useDrag = create<Drag>(() => ({ pressed: ORIGIN, by: ORIGIN }));
