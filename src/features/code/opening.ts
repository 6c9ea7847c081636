import { create } from "zustand";
import { FILE_LIMITS } from "../../game/programLimits";
import { getState } from "../../store/store";
import { openProgram } from "./attempt";
import { markFiles, showMarks } from "./marks/marking";
import { readProgram, type FileFault, type ProgramFile } from "./programFile";

export type Refusal = { readonly name: string; readonly fault: FileFault } | { readonly count: number };

/** Why the last files were not opened. */
export const useOpening = create<{ refusal?: Refusal }>(() => ({}));

export const forgetRefusal = (): void => useOpening.setState({ refusal: undefined });

function openOne({ name, source }: ProgramFile): void {
  if (!source.ok) return useOpening.setState({ refusal: { name, fault: source.fault } });
  showMarks(false);
  openProgram(name, source.value);
}

/** One file goes into the editor, and several are marked. */
export async function openFiles(first: File, ...others: File[]): Promise<void> {
  forgetRefusal();
  const files = [first, ...others];
  if (files.length > FILE_LIMITS.count) useOpening.setState({ refusal: { count: files.length } });
  else if (files.length > 1) markFiles(await Promise.all(files.map(readProgram)));
  else openOne(await readProgram(first));
}

/** Takes files that are dropped on the panel, and programs wherever they fall, before the editor or Check can. */
export function takeDroppedPrograms(): () => void {
  function take(event: DragEvent): void {
    const [first, ...others] = event.dataTransfer?.files ?? [];
    const isOnPanel = event.target instanceof Element && event.target.closest("[data-panel]") !== null;
    if (!first || getState().dialog || !(isOnPanel || first.name.endsWith(".py"))) return;
    event.preventDefault();
    event.stopPropagation();
    void openFiles(first, ...others);
  }
  window.addEventListener("drop", take, true);
  return () => window.removeEventListener("drop", take, true);
}
