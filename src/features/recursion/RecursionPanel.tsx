import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { planAlong } from "../../game/plan";
import { firstCall, programProgress } from "../../game/recursion";
import { splitOf } from "../../game/split";
import { isSecret, spoilersShown } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { thenFocusPanel } from "../../ui/focus";
import layout from "../../ui/layout.module.css";
import { Spoiler } from "../../ui/Spoiler";
import { Debugger } from "./Debugger";
import { Plan } from "./Plan";
import { callCode } from "./python";
import { Split } from "./Split";

/** The program wherever it passes, and the plan everywhere else. */
function ThreePegs(): ReactNode {
  const text = usePartText("recursion");
  const puzzle = useStore(({ game }) => game.puzzle);
  const position = useStore((state) => state.position);
  const solver = useStore((state) => state.solver);
  const root = firstCall(puzzle);
  const done = root && programProgress(root, position);
  if (root && done !== undefined) return <Debugger key={callCode(root)} root={root} done={done} />;
  return (
    <>
      <p className={layout.note}>{root ? text.offPath : text.otherPuzzle}</p>
      {root && (
        <div className={layout.buttons}>
          <Button
            look="outline"
            icon={RotateCcw}
            label={text.fromStart}
            onClick={thenFocusPanel(() => dispatch({ kind: "step-recursion", done: 0n }))}
          />
        </div>
      )}
      <Plan steps={planAlong(solver?.pathFrom(position))} />
    </>
  );
}

export default function RecursionPanel(): ReactNode {
  const [text, { show }] = [usePartText("recursion"), useText("app")];
  const puzzle = useStore(({ game }) => game.puzzle);
  const isHomework = useStore(({ task }) => task === "code");
  const [secret, shown] = [useStore(isSecret), useStore(spoilersShown)];
  if (secret) return <p className={layout.note}>{text.secret}</p>;
  if (isHomework) return <p className={layout.note}>{text.homework}</p>;
  const split = puzzle.pegs > 3 ? splitOf(puzzle) : undefined;
  if (puzzle.pegs > 3 && !split) return <p className={layout.note}>{text.noSplit}</p>;
  if (!shown)
    return (
      <Spoiler
        about={text.spoilers[split ? "split" : firstCall(puzzle) ? "program" : "plan"]}
        label={show}
        onShow={() => dispatch({ kind: "show-spoilers" })}
      />
    );
  return split ? <Split steps={split} /> : <ThreePegs />;
}
