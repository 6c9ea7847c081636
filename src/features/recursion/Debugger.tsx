import { RedoDot } from "lucide-react";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { callEnd, callStack, currentFrame, sameCall, stepEnd, type Call } from "../../game/recursion";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import layout from "../../ui/layout.module.css";
import { Binary } from "./Binary";
import { CallStack } from "./CallStack";
import { CallTree } from "./CallTree";
import { Program } from "./Program";

/** Asks the board to show a call's source, target and spare, and which disks it moves. */
function useRolesOnBoard(call: Call | undefined): void {
  const { disks, from, to, via } = call ?? {};
  useEffect(() => {
    if (disks === undefined || from === undefined || to === undefined || via === undefined) return;
    dispatch({ kind: "roles", roles: { disks, from, to, via } });
    return () => dispatch({ kind: "roles" });
  }, [disks, from, to, via]);
}

/** The textbook program, stopped after `done` of its moves. */
export function Debugger({ root, done }: { root: Call; done: bigint }): ReactNode {
  const text = useText("panels").recursion;
  const [chosen, setChosen] = useState<Call>();
  const stack = callStack(root, done);
  const chosenFrame = stack.find(({ call }) => sameCall(call, chosen));
  const frame = chosenFrame ?? currentFrame(stack, done);
  useRolesOnBoard(frame?.call);

  // A call that was just jumped to is stepped over whole; otherwise it is the lit step.
  const target =
    chosenFrame?.call.offset === done ? callEnd(chosenFrame.call) : frame ? stepEnd(frame) : done;
  const jumpTo = useCallback((call: Call) => {
    setChosen(call);
    dispatch({ kind: "run-recursion", done: call.offset });
  }, []);

  return (
    <div className={layout.column}>
      <Program call={frame?.call ?? root} step={frame?.step} />
      <div className={layout.buttons}>
        <Button
          look="outline"
          icon={RedoDot}
          label={text.stepOver}
          unavailable={!frame}
          onClick={() => dispatch({ kind: "run-recursion", done: target })}
        />
        <span className={layout.note}>{frame ? text.plays(target - done) : text.finished}</span>
      </div>
      {frame && <CallStack stack={stack} selected={frame} onSelect={setChosen} />}
      <Binary number={frame ? done + 1n : done} digits={root.disks} next={frame !== undefined} />
      <CallTree root={root} selected={frame?.call} onChoose={jumpTo} />
    </div>
  );
}
