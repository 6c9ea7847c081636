import type { Peg } from "../../engine/position";
import { getState } from "../../store/state";

/** A pointer that moves less than this has only trembled, even if it crossed into the next column. */
export const TREMBLE = 12;

export function distanceBetween(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** The column under a pointer. It goes by coordinates, since an event's target may be the dragged disk. */
export function pegAt(board: Element | null, { clientX, clientY }: PointerEvent): Peg | undefined {
  if (!board) return undefined;
  const { left, right, top, bottom, width } = board.getBoundingClientRect();
  if (clientX < left || clientX >= right || clientY < top || clientY > bottom) return undefined;
  return Math.floor(((clientX - left) / width) * getState().pegs.length);
}
