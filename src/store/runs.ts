import { create } from "zustand";
import { makeSavedRun, parseSavedRun } from "../formats/savedRuns";
import { parseVersion1Records } from "../formats/version1Records";
import type { Run } from "../game/game";
import { withFirstDay } from "../game/streak";
import { keeper, type Keeper } from "./keeper";
import { askToPersist } from "./storage";

/** A key for each run, so that tabs that clear together cannot overwrite each other. */
const stored = keeper("hanoi:run:", parseSavedRun, makeSavedRun);
/** Read and removed, but never written. */
const version1: Omit<Keeper<Run[]>, "write"> = keeper("hanoi:records", parseVersion1Records, () => "");
/** A backup in another tab sends an event for each of its runs. They are drawn together. */
const GATHER_MS = 50;

const byId = new Map<string, Run>();

/** Every run, with any that storage refused. */
export const useRuns = create<readonly Run[]>(() => []);

function publish(): void {
  const old = (version1.read() ?? []).map((run) => [run.id, run] as const);
  useRuns.setState([...new Map([...old, ...byId]).values()], true);
}

export const isRunUnsaved = (id: string): boolean => stored.isUnsaved(id);

function write(run: Run): void {
  byId.set(run.id, run);
  stored.write(run, run.id);
}

export function addRuns(runs: readonly Run[]): void {
  if (runs.length === 0) return;
  runs.map(withFirstDay).forEach(write);
  publish();
  // Now the player has something to lose, and a browser's question makes sense.
  askToPersist();
}

export function clearRuns(): void {
  version1.remove();
  for (const id of byId.keys()) stored.remove(id);
  byId.clear();
  publish();
}

export function followRuns(): void {
  for (const run of stored.readAll()) {
    const dated = withFirstDay(run);
    if (dated === run) byId.set(run.id, run);
    // Stored at once, since the guess depends on the time zone.
    else write(dated);
  }
  publish();

  let timer = 0;
  stored.listen((changes) => {
    for (const [id, run] of changes)
      if (run) byId.set(id, withFirstDay(run));
      else byId.delete(id);
    clearTimeout(timer);
    timer = window.setTimeout(publish, GATHER_MS);
  });
  version1.listen(publish);
}
