import { create } from "zustand";
import { makeSavedProgram, parseSavedProgram } from "../formats/savedProgram";
import { readStored, updateStored } from "./storage";

const PROGRAM_KEY = "hanoi:program";

/** The student's program, once there is one. */
export const useProgram = create<{ source?: string }>(() => readStored(PROGRAM_KEY, parseSavedProgram) ?? {});

export function saveProgram(source: string): void {
  useProgram.setState({ source });
  updateStored(PROGRAM_KEY, parseSavedProgram, () => makeSavedProgram(source));
}
