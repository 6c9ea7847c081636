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
  keep({ ...useProgram.getState(), source, isAsOpened: undefined });
}

/** What it replaces can be brought back. A file that was only looked at does not take that place from a program. */
export function openProgram(name: string | undefined, source: string): void {
  const { source: old = "", name: oldName, isAsOpened, replaced } = useProgram.getState();
  const isLost = old.trim() !== "" && old !== source && !(isAsOpened && replaced);
  keep({ source, name, isAsOpened: true, replaced: isLost ? { source: old, name: oldName } : replaced });
}

/** The two change places, so neither is lost. */
export function bringBackProgram(): void {
  const { source = "", name, replaced } = useProgram.getState();
  if (replaced) keep({ ...replaced, replaced: source.trim() ? { source, name } : undefined });
}

export function followProgram(): void {
  const load = (): void => useProgram.setState(stored.read() ?? {}, true);
  load();
  stored.listen(load);
}
