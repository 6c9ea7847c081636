import { buildTable } from "./buildTable";
import { solverWithoutTable, wantsTable } from "./optimum";
import type { Solver } from "./solver";
import { tableSolver, type TableSpec } from "./table";

/** The solver for any puzzle. A large table takes seconds, so the page builds those in a worker. */
export function solverFor(spec: TableSpec, onProgress?: (fraction: number) => void): Solver {
  return wantsTable(spec) ? tableSolver(spec, buildTable(spec, onProgress)) : solverWithoutTable(spec);
}
