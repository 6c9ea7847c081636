import { useEffect, useState, type ReactNode } from "react";
import { isProved, knownOptimum } from "../../engine/optimum";
import type { Puzzle } from "../../engine/puzzle";
import { specKey } from "../../engine/table";
import { solverOf } from "../../state/queries";
import type { Table } from "../../state/state";
import { usePartText } from "../../store/partText";
import { requestTable } from "../../store/tables";
import { useText } from "../../store/text";

/** A table is not begun for each letter of a goal that is being typed. */
const TABLE_DELAY_MS = 250;

function Known({ puzzle, optimum }: { puzzle: Puzzle; optimum: bigint }): ReactNode {
  const text = usePartText("maker");
  return <b>{isProved(puzzle) ? text.optimum(optimum) : text.bestKnown(optimum)}</b>;
}

function FromTable({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const text = useText("app").table;
  const [spec] = useState(puzzle);
  const [table, setTable] = useState<Table>({ status: "building", progress: 0 });
  useEffect(() => {
    const timer = setTimeout(() => (cancel = requestTable(spec, setTable)), TABLE_DELAY_MS);
    let cancel = (): void => clearTimeout(timer);
    return () => cancel();
  }, [spec]);

  const optimum = solverOf(puzzle, table)?.pathFrom(puzzle.start)?.length;
  if (optimum !== undefined) return <Known puzzle={puzzle} optimum={optimum} />;
  return table.status === "building" ? (
    <label>
      {text.building} <progress value={table.progress} />
    </label>
  ) : (
    <p>{text.failed}</p>
  );
}

export function Optimum({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const optimum = knownOptimum(puzzle);
  // The key keeps one goal's table from answering for the next.
  return optimum === undefined ? (
    <FromTable key={specKey(puzzle)} puzzle={puzzle} />
  ) : (
    <Known puzzle={puzzle} optimum={optimum} />
  );
}
