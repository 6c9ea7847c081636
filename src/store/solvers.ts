import { recurrenceSolver } from "../engine/recurrence";
import type { Solver } from "../engine/solver";
import { specKey, tableSolver, type TableSpec } from "../engine/table";
import type { TableReply } from "../workers/table";
import TableWorker from "../workers/table?worker";

export type Solving =
  | { readonly status: "ready"; readonly solver: Solver }
  | { readonly status: "building"; readonly progress: number; readonly solver?: undefined }
  | { readonly status: "failed"; readonly solver?: undefined };

export interface Watch {
  readonly solving: Solving;
  readonly stop: () => void;
}

interface Table {
  solving: Solving;
  worker?: Worker;
  readonly watchers: Set<(solving: Solving) => void>;
}

/** A table takes up to 32 MB. */
const MAX_TABLES = 2;
/** In order of use, the stalest first. */
const tables = new Map<string, Table>();

function startBuilding(spec: TableSpec): Table {
  const table: Table = { solving: { status: "building", progress: 0 }, watchers: new Set() };
  function report(solving: Solving): void {
    table.solving = solving;
    if (solving.status !== "building") table.worker?.terminate();
    for (const watcher of table.watchers) watcher(solving);
  }
  try {
    const worker = (table.worker = new TableWorker());
    worker.onmessage = ({ data }: MessageEvent<TableReply>): void =>
      report(
        typeof data === "number"
          ? { status: "building", progress: data }
          : { status: "ready", solver: tableSolver(spec, data) },
      );
    worker.onerror = (): void => report({ status: "failed" });
    worker.postMessage(spec);
  } catch {
    report({ status: "failed" });
  }
  return table;
}

function discardUnwatched(): void {
  const unwatched = [...tables].filter(([, { watchers }]) => watchers.size === 0);
  const unfinished = unwatched.filter(([, { solving }]) => solving.status !== "ready");
  for (const [key, { worker }] of unfinished) {
    worker?.terminate();
    tables.delete(key);
  }
  for (const [key] of unwatched) if (tables.size > MAX_TABLES) tables.delete(key);
}

/** A puzzle's solver as it stands now; `onChange` hears the rest. Work that nobody watches is cancelled. */
export function watchSolver({ pegs, rules, goal }: TableSpec, onChange: (solving: Solving) => void): Watch {
  if (pegs === 3)
    return { solving: { status: "ready", solver: recurrenceSolver(rules, goal) }, stop: () => undefined };

  const key = specKey({ pegs, rules, goal });
  const known = tables.get(key);
  const table = known && known.solving.status !== "failed" ? known : startBuilding({ pegs, rules, goal });
  tables.delete(key);
  tables.set(key, table);
  table.watchers.add(onChange);
  discardUnwatched();
  return {
    solving: table.solving,
    stop() {
      table.watchers.delete(onChange);
      discardUnwatched();
    },
  };
}
