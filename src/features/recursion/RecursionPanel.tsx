import { knownPath } from "../../engine/solver";
import { useMemo, type ReactNode } from "react";
import { firstCall, programProgress } from "../../game/recursion";
import { showSpoilers, spoilersShown } from "../../store/help";
import { isSecret } from "../../store/state";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import { Debugger } from "./Debugger";
import { Plan } from "./Plan";

function Recursion(): ReactNode {
  const text = useText("panels").recursion;
  const puzzle = useTrailingStore((state) => state.game.puzzle);
  const position = useTrailingStore((state) => state.position);
  const solver = useTrailingStore((state) => state.solving.solver);
  const root = useMemo(() => firstCall(puzzle), [puzzle]);
  if (!solver) return null;
  const done = root && programProgress(puzzle, solver, position);
  if (root && done !== undefined) return <Debugger root={root} done={done} />;
  return (
    <>
      <p className={layout.note}>{root ? text.offPath : text.otherPuzzle}</p>
      <Plan path={knownPath(solver, position)} />
    </>
  );
}

export default function RecursionPanel(): ReactNode {
  const { recursion: text, show } = useText("panels");
  const secret = useTrailingStore(isSecret);
  const shown = useTrailingStore(spoilersShown);
  const pegs = useTrailingStore((state) => state.game.puzzle.pegs);
  if (secret) return <p className={layout.note}>{text.secret}</p>;
  if (pegs > 3) return <p className={layout.note}>{text.morePegs}</p>;
  return shown ? <Recursion /> : <Spoiler about={text.spoiler} label={show} onShow={showSpoilers} />;
}
