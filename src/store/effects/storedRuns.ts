import { parseSavedRun } from "../../formats/savedRuns";
import { parseVersion1Records } from "../../formats/version1Records";
import { surplusRuns } from "../../game/runs";
import { RUN_PREFIX, useRuns } from "../runs";
import { readAllStored, readStored, removeText } from "../storage";

/** Read, and never written. */
const VERSION_1_KEY = "hanoi:records";

function loadRuns(): void {
  const stored = [
    ...(readStored(VERSION_1_KEY, parseVersion1Records) ?? []),
    ...readAllStored(RUN_PREFIX, parseSavedRun),
  ];
  const byId = new Map(stored.map((run) => [run.id, run]));
  for (const { id } of surplusRuns([...byId.values()])) {
    removeText(RUN_PREFIX + id);
    byId.delete(id);
  }
  useRuns.setState([...byId.values()], true);
}

export function clearRuns(): void {
  for (const { id } of useRuns.getState()) removeText(RUN_PREFIX + id);
  if (readStored(VERSION_1_KEY, parseVersion1Records)) removeText(VERSION_1_KEY);
  loadRuns();
}

/** Reads the runs now, and again when another tab may have changed them. */
export function followRuns(): void {
  loadRuns();
  window.addEventListener("storage", ({ key }) => {
    if (!key || key.startsWith(RUN_PREFIX) || key === VERSION_1_KEY) loadRuns();
  });
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) loadRuns();
  });
}
