import { specKey, type TableSpec } from "../engine/table";
import type { Table } from "../state/state";
import type { TableReply } from "../workers/table";
import TableWorker from "../workers/table?worker";

/** A table takes up to 32 MB. */
const MAX_TABLES = 2;
let finished: readonly { key: string; distances: Uint16Array }[] = [];

/** Reports a table's progress and then the table, always later. Returns what cancels it. */
export function requestTable({ pegs, rules, goal }: TableSpec, report: (table: Table) => void): () => void {
  const key = specKey({ pegs, rules, goal });
  const known = finished.find((table) => table.key === key);
  if (known) {
    const timer = setTimeout(() => report({ status: "ready", distances: known.distances }));
    return () => clearTimeout(timer);
  }

  const worker = new TableWorker();
  worker.onmessage = ({ data }: MessageEvent<TableReply>): void => {
    if (typeof data === "number") return report({ status: "building", progress: data });
    worker.terminate();
    finished = [...finished, { key, distances: data }].slice(-MAX_TABLES);
    report({ status: "ready", distances: data });
  };
  worker.onerror = (): void => report({ status: "failed" });
  worker.postMessage({ pegs, rules, goal });
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
}
