import { create } from "zustand";
import { parseSavedRun, parseVersion1Records } from "../formats/savedRuns";
import { surplusRuns, type Run } from "../game/runs";
import { ownGame } from "../state/queries";
import { RUN_PREFIX, saveRun } from "./effects/recording";
import { readAllStored, readStored, removeText } from "./storage";
import { follow, getState } from "./store";

/** Read, and never written. */
const VERSION_1_KEY = "hanoi:records";

/** The runs that storage holds, and none that it refused. */
export const useRuns = create<readonly Run[]>(() => []);

function keep(runs: readonly Run[]): void {
  const byId = new Map(runs.map((run) => [run.id, run]));
  for (const { id } of surplusRuns([...byId.values()])) {
    removeText(RUN_PREFIX + id);
    byId.delete(id);
  }
  useRuns.setState([...byId.values()], true);
}

function loadAll(): void {
  keep([
    ...(readStored(VERSION_1_KEY, parseVersion1Records) ?? []),
    ...readAllStored(RUN_PREFIX, parseSavedRun),
  ]);
}

/** Whether storage took them all. */
export function addRuns(runs: readonly Run[]): boolean {
  const refused = runs.filter((run) => !saveRun(run));
  loadAll();
  return refused.length === 0;
}

export function clearRuns(): void {
  for (const { id } of useRuns.getState()) removeText(RUN_PREFIX + id);
  if (readStored(VERSION_1_KEY, parseVersion1Records)) removeText(VERSION_1_KEY);
  loadAll();
}

export function followRuns(): void {
  loadAll();
  follow(
    (state) => ownGame(state).result,
    () => {
      const run = readStored(RUN_PREFIX + ownGame(getState()).id, parseSavedRun);
      if (run) keep([...useRuns.getState(), run]);
    },
  );
  window.addEventListener("storage", ({ key }) => {
    if (!key || key.startsWith(RUN_PREFIX) || key === VERSION_1_KEY) loadAll();
  });
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) loadAll();
  });
}
