import { useMemo, type ReactNode } from "react";
import { planAlong } from "../../game/plan";
import { firstCall, programProgress } from "../../game/recursion";
import { isSecret, spoilersShown } from "../../state/queries";
import { useDeferredState } from "../../store/deferred";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import { Debugger } from "./Debugger";
import { Plan } from "./Plan";

function Recursion(): ReactNode {
  const text = useText("panels").recursion;
  const { puzzle } = useDeferredState().game;
  const { position } = useDeferredState();
  const { solver } = useDeferredState();
  const root = useMemo(() => firstCall(puzzle), [puzzle]);
  if (!solver) return null;
  const done = root && programProgress(puzzle, position);
  if (root && done !== undefined) return <Debugger root={root} done={done} />;
  return (
    <>
      <p className={layout.note}>{root ? text.offPath : text.otherPuzzle}</p>
      <Plan steps={planAlong(solver.pathFrom(position))} />
    </>
  );
}

export default function RecursionPanel(): ReactNode {
  const { recursion: text, show } = useText("panels");
  const secret = isSecret(useDeferredState());
  const shown = spoilersShown(useDeferredState());
  const { pegs } = useDeferredState().game.puzzle;
  if (secret) return <p className={layout.note}>{text.secret}</p>;
  if (pegs > 3) return <p className={layout.note}>{text.morePegs}</p>;
  return shown ? (
    <Recursion />
  ) : (
    <Spoiler about={text.spoiler} label={show} onShow={() => dispatch({ kind: "show-spoilers" })} />
  );
}
