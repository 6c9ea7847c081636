import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { chosenRow, isClassShown } from "../../marking/state";
import { startMarking } from "../../store/marking/start";
import { useMarking } from "../../store/marking/store";
import { Marks } from "./marks/Marks";
import { OwnProgram } from "./OwnProgram";
import { takeDroppedPrograms } from "./uploads";

startMarking();

export default function CodePanel(): ReactNode {
  const assignment = useMarking((state) => (isClassShown(state) ? state.rows[0]?.assignment : undefined));
  const hasRow = useMarking((state) => chosenRow(state) !== undefined);
  const isOwn = !assignment;
  useEffect(takeDroppedPrograms, []);
  useLayoutEffect(() => {
    // Each view begins at its top, and may then scroll to its finding.
    const panel = document.querySelector('[role="tabpanel"]');
    if (panel) panel.scrollTop = 0;
  }, [isOwn, hasRow]);
  return assignment ? <Marks task={assignment} /> : <OwnProgram />;
}
