import { ArrowDownToDot, RedoDot } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { movesMade, stackAfter, stackAtEntry, stepInto, stepOver, type Stack } from "../../game/callStack";
import { type Call } from "../../game/recursion";
import { usePartText } from "../../store/partText";
import { dispatch } from "../../store/store";
import { Button } from "../../ui/Button";
import layout from "../../ui/layout.module.css";
import { Binary } from "./Binary";
import { CallStack } from "./CallStack";
import { CallTree } from "./CallTree";
import { Program } from "./Program";
import { callCode, lineNumber } from "./python";
import styles from "./Recursion.module.css";
import { useClicker } from "./useClicker";
import { useUnfolded } from "./useUnfolded";

/** Where the program stands, and the depth of the frame that is looked at. */
interface Pause {
  readonly stack: Stack;
  readonly depth: number;
}

const innermost = (stack: Stack): Pause => ({ stack, depth: stack.length - 1 });
const toLitLine = ({ stack, depth }: Pause): Stack => stack.slice(0, depth + 1);

/** Several lines run between two moves, so a chosen one holds until the board moves away from it. */
function pauseAfter(root: Call, done: bigint, chosen: Pause | undefined): Pause {
  return chosen && movesMade(root, chosen.stack) === done ? chosen : innermost(stackAfter(root, done));
}

function over(pause: Pause): Pause {
  return innermost(stepOver(toLitLine(pause)));
}

function into({ stack, depth }: Pause): Pause {
  return depth < stack.length - 1 ? { stack, depth: depth + 1 } : innermost(stepInto(stack));
}

const STEPS = { over, into };

/** Asks the board to show a call's source, target and spare, and which disks it moves. */
function useRolesOnBoard(call: Call | undefined): void {
  const { disks, from, to, via } = call ?? {};
  useEffect(() => {
    const running = disks !== undefined && from !== undefined && to !== undefined && via !== undefined;
    dispatch({ kind: "roles", roles: running ? { disks, from, to, via } : undefined });
  }, [disks, from, to, via]);
  useEffect(() => () => dispatch({ kind: "roles" }), []);
}

/** The textbook program, stopped after `done` of its moves. */
export function Debugger({ root, done }: { root: Call; done: bigint }): ReactNode {
  const text = usePartText("recursion");
  const unfolded = useUnfolded(root);
  const [chosen, setChosen] = useState<Pause>();
  const [trail, setTrail] = useState<readonly Pause[]>([]);
  const [lastStep, setLastStep] = useState<keyof typeof STEPS>("over");
  const pause = pauseAfter(root, done, chosen);
  const { stack, depth } = pause;
  const frame = stack[depth];
  useRolesOnBoard(frame?.call);

  function show(next: Pause): void {
    setChosen(next);
    unfolded.add(toLitLine(next).flatMap(({ call, line }) => (line === "entry" ? [] : call)));
    dispatch({ kind: "step-recursion", done: movesMade(root, next.stack) });
  }

  function goTo(next: Pause): void {
    setTrail([...trail, pause]);
    show(next);
  }

  function take(kind: keyof typeof STEPS): void {
    setLastStep(kind);
    if (frame) goTo(STEPS[kind](pause));
  }

  /** Back along the steps that were taken here, and from there a move at a time. */
  function goBack(): void {
    setTrail(trail.slice(0, -1));
    show(trail.at(-1) ?? innermost(stackAfter(root, done > 0n ? done - 1n : 0n)));
  }

  useClicker(() => take(lastStep), goBack);

  return (
    <div className={styles.debugger}>
      <Program call={frame?.call ?? root} lit={frame?.line} />
      <div className={styles.steps}>
        <Button
          look="outline"
          icon={ArrowDownToDot}
          label={text.stepInto}
          unavailable={!frame}
          onClick={() => take("into")}
        />
        <Button
          look="outline"
          icon={RedoDot}
          label={text.stepOver}
          unavailable={!frame}
          onClick={() => take("over")}
        />
        <p className={layout.note}>
          {frame ? text.plays(movesMade(root, over(pause).stack) - done) : text.finished}
        </p>
        {/* Many steps move no disk, so the board has nothing to tell of them. */}
        <span data-spoken aria-live="polite">
          {frame && pause === chosen && `${callCode(frame.call)}, ${text.line(lineNumber(frame.line))}`}
        </span>
      </div>
      <CallTree
        call={root}
        frames={frame && toLitLine(pause)}
        unfolded={unfolded}
        onChoose={(call) => goTo(innermost(stackAtEntry(root, call)))}
      />
      {frame && (
        <CallStack
          stack={stack}
          selected={depth}
          onSelect={(selected) => setChosen({ stack, depth: selected })}
        />
      )}
      <Binary disks={root.disks} done={done} />
    </div>
  );
}
