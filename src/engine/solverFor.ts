import { buildTable } from "./buildTable";
import { recurrenceSolver } from "./recurrence";
import type { Solver } from "./solver";
import { tableSolver, type TableSpec } from "./table";

/** The solver for any puzzle. A table can take seconds, so the page calls this only in a worker. */
export function solverFor(spec: TableSpec, onProgress?: (fraction: number) => void): Solver {
  return spec.pegs === 3
    ? recurrenceSolver(spec.rules, spec.goal)
    : tableSolver(spec, buildTable(spec, onProgress));
}
