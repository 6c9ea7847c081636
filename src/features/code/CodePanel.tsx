import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { useMarking } from "./marks/marking";
import { Marks } from "./marks/Marks";
import { takeDroppedPrograms } from "./opening";
import { OwnProgram } from "./OwnProgram";

export default function CodePanel(): ReactNode {
  const marked = useMarking(({ isShown, assignment }) => (isShown ? assignment : undefined));
  useEffect(takeDroppedPrograms, []);
  const isOwn = !marked;
  useLayoutEffect(() => {
    // Each view begins at its top, and may then scroll to its finding.
    const panel = document.querySelector('[role="tabpanel"]');
    if (panel) panel.scrollTop = 0;
  }, [isOwn]);
  return marked ? <Marks assignment={marked} /> : <OwnProgram />;
}
