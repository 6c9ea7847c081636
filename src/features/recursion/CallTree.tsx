import { ChevronDown, ChevronRight } from "lucide-react";
import { memo, useState, type ReactNode } from "react";
import { callCost, sameCall, subcalls, type Call } from "../../game/recursion";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Recursion.module.css";

interface TreeProps {
  selected?: Call;
  onChoose: (call: Call) => void;
}

/** Its children exist only while it is open, so the tree is as large as what has been looked at. */
function Node({ call, depth, ...tree }: TreeProps & { call: Call; depth: number }): ReactNode {
  const text = useText("panels").recursion;
  const [open, setOpen] = useState(depth === 0);
  const { disks, from, to } = call;
  const [before, after] = subcalls(call);
  return (
    <li>
      <div className={styles.node} style={{ "--depth": depth }}>
        {disks > 1 && (
          <Button
            icon={open ? ChevronDown : ChevronRight}
            iconOnly
            label={text.inside(call)}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        )}
        <button
          type="button"
          className={styles.call}
          aria-current={sameCall(call, tree.selected)}
          onClick={() => tree.onChoose(call)}
        >
          <code>{text.call(call)}</code>
          <small>{text.moves(callCost(disks))}</small>
        </button>
      </div>
      {open && disks > 1 && (
        <ol>
          <Node call={before} depth={depth + 1} {...tree} />
          <li className={styles.node} style={{ "--depth": depth + 1 }}>
            <p className={styles.call}>
              {text.moveDisk({ disk: disks, from, to })}
              <small>{text.moves(1n)}</small>
            </p>
          </li>
          <Node call={after} depth={depth + 1} {...tree} />
        </ol>
      )}
    </li>
  );
}

export const CallTree = memo(function CallTree({ root, ...tree }: TreeProps & { root: Call }): ReactNode {
  const text = useText("panels").recursion;
  return (
    <section aria-label={text.tree}>
      <h3>{text.tree}</h3>
      <ol className={styles.tree}>
        <Node call={root} depth={0} {...tree} />
      </ol>
    </section>
  );
});
