import { create } from "zustand";
import { makeSavedProgram, parseSavedProgram, type SavedProgram } from "../formats/savedProgram";
import { keeper } from "./keeper";

const stored = keeper("hanoi:program", parseSavedProgram, makeSavedProgram);

/** The student's program, once there is one. Every tab shows the same. */
export const useProgram = create<Partial<SavedProgram>>(() => ({}));

function keep(program: SavedProgram): void {
  useProgram.setState(program, true);
  stored.write(program);
}

export function saveProgram(source: string): void {
  keep({ ...useProgram.getState(), source });
}

/** Puts another program in the editor. The one that it replaces can be brought back, until the next is replaced. */
export function openProgram(name: string | undefined, source: string): void {
  const { source: old = "", name: oldName, replaced } = useProgram.getState();
  const isLost = old.trim() !== "" && old !== source;
  keep({ source, name, replaced: isLost ? { source: old, name: oldName } : replaced });
}

export function followProgram(): void {
  const load = (): void => useProgram.setState(stored.read() ?? {}, true);
  load();
  stored.listen(load);
}
