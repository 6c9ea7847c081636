import { ChevronDown, ChevronRight } from "lucide-react";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import { callCost, subcalls, type Line, type Stack } from "../../game/callStack";
import type { Call } from "../../game/recursion";
import { usePartText } from "../../store/partText";
import { Button } from "../../ui/Button";
import { callCode, printCode } from "./python";
import styles from "./Recursion.module.css";
import type { Unfolded } from "./useUnfolded";

interface TreeProps {
  call: Call;
  /** The frames from this call inward, if the lit line lies in it. */
  frames?: Stack;
  unfolded: Unfolded;
  onChoose: (call: Call) => void;
}

/** Its children exist only while it is open, so the tree is as large as what has been looked at. */
function Node({ call, frames, depth, ...tree }: TreeProps & { depth: number }): ReactNode {
  const text = usePartText("recursion");
  const open = call.disks > 0 && tree.unfolded.has(call);
  const line = frames?.[0]?.line;
  const litInside = open && line !== undefined && line !== "entry";
  const framesAt = (calling: Line): Stack | undefined => (line === calling ? frames?.slice(1) : undefined);
  const [first, second] = open ? subcalls(call) : [];
  return (
    <li>
      <div className={styles.node} style={{ "--depth": depth }}>
        {call.disks > 0 && (
          <Button
            icon={open ? ChevronDown : ChevronRight}
            iconOnly
            label={text.inside(callCode(call))}
            aria-expanded={open}
            onClick={() => tree.unfolded.toggle(call)}
          />
        )}
        <button
          type="button"
          className={styles.row}
          aria-current={frames && !litInside ? "step" : undefined}
          data-running={frames?.length === 1}
          onClick={() => tree.onChoose(call)}
        >
          <code>{callCode(call)}</code> <small>{text.moves(callCost(call.disks))}</small>
        </button>
      </div>
      {first && second && (
        <ol>
          <Node call={first} frames={framesAt("first-call")} depth={depth + 1} {...tree} />
          <li className={styles.node} style={{ "--depth": depth + 1 }}>
            <p className={styles.row} aria-current={line === "print" ? "step" : undefined}>
              <code>{printCode(call)}</code> <small>{text.disk(call.disks)}</small>
            </p>
          </li>
          <Node call={second} frames={framesAt("second-call")} depth={depth + 1} {...tree} />
        </ol>
      )}
    </li>
  );
}

/** Unlike `scrollIntoView`, this leaves the panel around the tree where it is. */
function scrollToLitRow(tree: HTMLElement): void {
  const row = tree.querySelector("[aria-current]")?.getBoundingClientRect();
  if (!row) return;
  const box = tree.getBoundingClientRect();
  tree.scrollTop += Math.min(0, row.top - box.top) + Math.max(0, row.bottom - box.bottom);
}

/** The lit row is the lit line of the program: what Step over plays. */
export function CallTree(props: TreeProps): ReactNode {
  const text = usePartText("recursion");
  const tree = useRef<HTMLOListElement>(null);
  const lit = props.frames?.map(({ line }) => line).join();
  useLayoutEffect(() => {
    if (tree.current) scrollToLitRow(tree.current);
  }, [lit]);
  return (
    <section className={styles.tree} aria-label={text.tree}>
      <h3>{text.tree}</h3>
      <ol ref={tree}>
        <Node depth={0} {...props} />
      </ol>
    </section>
  );
}
