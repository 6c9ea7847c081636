import { buildTable } from "./buildTable";
import { solverWithoutTable, wantsTable } from "./optimum";
import type { Solver } from "./solver";
import { tableSolver, type TableSpec } from "./table";

/** The solver for any puzzle. A table can take seconds, so the page calls this only in a worker. */
export function solverFor(spec: TableSpec, onProgress?: (fraction: number) => void): Solver {
  return wantsTable(spec) ? tableSolver(spec, buildTable(spec, onProgress)) : solverWithoutTable(spec);
}
