import type { ReactNode } from "react";
import { callCost } from "../../game/callStack";
import { usePartText } from "../../store/partText";
import layout from "../../ui/layout.module.css";
import styles from "./Recursion.module.css";

/** The number of the next move, or else the last, in binary. Its lowest 1 names the disk that moves. */
export function Binary({ disks, done }: { disks: number; done: bigint }): ReactNode {
  const text = usePartText("recursion");
  const next = done < callCost(disks);
  const number = next ? done + 1n : done;
  const bits = number.toString(2).padStart(disks, "0");
  const lowest = bits.lastIndexOf("1");
  return (
    <details className={styles.binary}>
      <summary>{text.binary}</summary>
      <p className={layout.note}>{text.inBinary(number, next)}</p>
      <code>
        {bits.slice(0, lowest)}
        <mark>1</mark>
        {bits.slice(lowest + 1)}
      </code>
      <p className={layout.note}>{text.lowestBit(disks - lowest)}</p>
    </details>
  );
}
