import { solverWithoutTable, wantsTable } from "./optimum";
import { at, range, type Position } from "./position";
import type { Solver } from "./solver";
import { solverFor } from "./solverFor";
import { specKey, type TableSpec } from "./table";

export type SolverSource = (spec: TableSpec) => Solver;

/** A table takes two bytes a position. */
const MAX_KEPT_POSITIONS = 2 ** 26;

/** Under the classic rules all pegs are alike, so goals that differ only in the pegs' names share a table. */
function renamed(spec: TableSpec, solverOf: SolverSource): Solver {
  const pegs = [...new Set([...spec.goal.toReversed(), ...range(spec.pegs)])];
  const rename = (position: Position): Position => position.map((peg) => pegs.indexOf(peg));
  const solver = solverOf({ ...spec, goal: rename(spec.goal) });
  return {
    pathFrom(position) {
      const path = solver.pathFrom(rename(position));
      return (
        path && {
          length: path.length,
          moveAt(number) {
            const { disk, from, to } = path.moveAt(number);
            return { disk, from: at(pegs, from), to: at(pegs, to) };
          },
          positionAfter: (count) => path.positionAfter(count).map((peg) => at(pegs, peg)),
        }
      );
    },
  };
}

/** Builds each table once for any number of lists, and keeps the latest. */
export function sharedSolvers(build: SolverSource = solverFor): SolverSource {
  const kept = new Map<string, Solver>();
  let positions = 0;
  function table(spec: TableSpec): Solver {
    const known = kept.get(specKey(spec));
    if (known) return known;
    const size = spec.pegs ** spec.goal.length;
    if (positions + size > MAX_KEPT_POSITIONS) kept.clear();
    positions = (kept.size > 0 ? positions : 0) + size;
    const solver = build(spec);
    kept.set(specKey(spec), solver);
    return solver;
  }
  return (spec) => {
    if (!wantsTable(spec)) return solverWithoutTable(spec);
    return spec.rules === "classic" ? renamed(spec, table) : table(spec);
  };
}
