import { create } from "zustand";
import { makeSavedRun } from "../formats/savedRuns";
import type { Run } from "../game/game";
import { writeText } from "./storage";

/** A key for each run, so that tabs that clear together cannot overwrite each other. */
export const RUN_PREFIX = "hanoi:run:";

/** The runs that storage holds, and none that it refused. */
export const useRuns = create<readonly Run[]>(() => []);

/** Returns those that storage refused. */
export function saveRuns(runs: readonly Run[]): Run[] {
  const saved = runs.filter((run) => writeText(RUN_PREFIX + run.id, makeSavedRun(run)));
  const isNew = (run: Run): boolean => !useRuns.getState().some(({ id }) => id === run.id);
  if (saved.length > 0) useRuns.setState([...useRuns.getState(), ...saved.filter(isNew)], true);
  return runs.filter((run) => !saved.includes(run));
}
