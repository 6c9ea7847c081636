import { create } from "zustand";
import { makeSavedProgram, parseSavedProgram } from "../formats/savedProgram";
import { keeper } from "./keeper";

const stored = keeper("hanoi:program", parseSavedProgram, makeSavedProgram);

/** The student's program, once there is one. Every tab shows the same. */
export const useProgram = create<{ source?: string }>(() => ({}));

export function saveProgram(source: string): void {
  useProgram.setState({ source });
  stored.write(source);
}

export function followProgram(): void {
  const load = (): void => useProgram.setState({ source: stored.read() });
  load();
  stored.listen(load);
}
