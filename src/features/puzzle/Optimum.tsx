import { knownPath } from "../../engine/solver";
import { useEffect, useState, type ReactNode } from "react";
import type { Puzzle } from "../../engine/puzzle";
import { specKey } from "../../engine/table";
import { watchSolver, type Solving, type Watch } from "../../store/solvers";
import { useText } from "../../store/text";

/** A table is not begun for each letter of a goal that is being typed. */
const TABLE_DELAY_MS = 250;

function OptimumOnceSolved({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const { puzzle: text, table } = useText("panels");
  const [spec] = useState(puzzle);
  const [solving, setSolving] = useState<Solving>({ status: "building", progress: 0 });
  useEffect(() => {
    let watch: Watch | undefined;
    function begin(): void {
      watch = watchSolver(spec, setSolving);
      setSolving(watch.solving);
    }
    const timer = setTimeout(begin, spec.pegs === 3 ? 0 : TABLE_DELAY_MS);
    return () => {
      clearTimeout(timer);
      watch?.stop();
    };
  }, [spec]);

  if (solving.status === "ready")
    return <b>{text.optimum(knownPath(solving.solver, puzzle.start).length)}</b>;
  if (solving.status === "failed") return <p>{table.failed}</p>;
  return (
    spec.pegs > 3 && (
      <label>
        {table.building} <progress value={solving.progress} />
      </label>
    )
  );
}

export function Optimum({ puzzle }: { puzzle: Puzzle }): ReactNode {
  // The key keeps one goal's solver from answering for the next.
  return <OptimumOnceSolved key={specKey(puzzle)} puzzle={puzzle} />;
}
