import { useState, type ReactNode } from "react";
import type { Call, Frame } from "../../game/recursion";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Recursion.module.css";

/** A deeper stack shows only this many calls on each side of the selected one, until it is unfolded. */
const REACH = 4;

interface CallStackProps {
  stack: readonly Frame[];
  selected: Frame;
  onSelect: (call: Call) => void;
}

export function CallStack({ stack, selected, onSelect }: CallStackProps): ReactNode {
  const text = useText("panels").recursion;
  const [unfolded, setUnfolded] = useState(false);
  const deep = stack.length > 2 * REACH + 1;
  const begin = Math.max(0, Math.min(stack.indexOf(selected) - REACH, stack.length - 2 * REACH - 1));
  const shown = deep && !unfolded ? stack.slice(begin, begin + 2 * REACH + 1) : stack;
  return (
    <section aria-label={text.stack}>
      <h3>{text.stack}</h3>
      <ol>
        {shown.map((frame) => (
          <li key={frame.call.disks}>
            <button
              type="button"
              className={styles.call}
              aria-current={frame === selected}
              onClick={() => onSelect(frame.call)}
            >
              <code>{text.call(frame.call)}</code>
              <small>{text.atStep(frame.step)}</small>
            </button>
          </li>
        ))}
      </ol>
      {deep && (
        <Button
          label={text.wholeStack(stack.length)}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      )}
    </section>
  );
}
