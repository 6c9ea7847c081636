import { useState, type ReactNode } from "react";
import type { Stack } from "../../game/callStack";
import { usePartText } from "../../store/partText";
import { Button } from "../../ui/Button";
import { callCode, lineNumber } from "./python";
import styles from "./Recursion.module.css";

/** A deeper stack shows only this many calls on each side of the selected one, until it is unfolded. */
const REACH = 4;
const MOST_ROWS = 2 * REACH + 1;

interface CallStackProps {
  stack: Stack;
  selected: number;
  onSelect: (depth: number) => void;
}

export function CallStack({ stack, selected, onSelect }: CallStackProps): ReactNode {
  const text = usePartText("recursion");
  const [unfolded, setUnfolded] = useState(false);
  const begin = unfolded ? 0 : Math.max(0, Math.min(selected - REACH, stack.length - MOST_ROWS));
  const shown = [...stack.entries()].slice(begin, unfolded ? undefined : begin + MOST_ROWS);
  return (
    <section className={styles.stack} aria-label={text.stack}>
      <h3>{text.stack}</h3>
      <ol>
        {shown.map(([depth, { call, line }]) => (
          <li key={depth}>
            <button
              type="button"
              className={styles.row}
              aria-current={depth === selected}
              onClick={() => onSelect(depth)}
            >
              <code>{callCode(call)}</code> <small>{text.line(lineNumber(line))}</small>
            </button>
          </li>
        ))}
      </ol>
      {stack.length > MOST_ROWS && (
        <Button
          label={text.wholeStack(stack.length)}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      )}
    </section>
  );
}
