import type { ReactNode } from "react";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import styles from "./Recursion.module.css";

/** A move's number in binary. Its lowest 1 names the disk that moves. */
export function Binary({
  number,
  digits,
  next,
}: {
  number: bigint;
  digits: number;
  next: boolean;
}): ReactNode {
  const text = useText("panels").recursion;
  const bits = number.toString(2).padStart(digits, "0");
  const lowest = bits.lastIndexOf("1");
  return (
    <section>
      <h3>{text.binary(number, next)}</h3>
      <code className={styles.bits}>
        {bits.slice(0, lowest)}
        <mark>1</mark>
        {bits.slice(lowest + 1)}
      </code>
      <p className={layout.note}>{text.lowestBit(digits - lowest)}</p>
    </section>
  );
}
