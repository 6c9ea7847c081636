import { create } from "zustand";
import { makeSavedDone, parseSavedDone } from "../formats/savedDone";
import type { DoneId } from "../game/progress";
import { keeper } from "./keeper";

const stored = keeper("hanoi:done:", parseSavedDone, makeSavedDone);

/** The levels and the days that have been cleared, with help or without. */
export const useDone = create<ReadonlySet<DoneId>>(() => new Set());

export function markDone(ids: readonly DoneId[]): void {
  const fresh = [...new Set(ids)].filter((id) => !useDone.getState().has(id));
  if (fresh.length === 0) return;
  for (const id of fresh) stored.write(id, id);
  useDone.setState(new Set([...useDone.getState(), ...fresh]), true);
}

export function clearDone(): void {
  for (const id of useDone.getState()) stored.remove(id);
  useDone.setState(new Set(), true);
}

export function followDone(): void {
  useDone.setState(new Set(stored.readAll()), true);
  stored.listen((changes) => {
    const done = new Set(useDone.getState());
    for (const [id, value] of changes)
      if (value) done.add(id);
      else done.delete(id);
    useDone.setState(done, true);
  });
}
