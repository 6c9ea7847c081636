import type { ReactNode } from "react";
import { callCost, subcalls, type Call, type Frame } from "../../game/recursion";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import styles from "./Recursion.module.css";

/** The three steps, each with the arguments that it has in this call. */
export function Program({ call, step }: { call: Call; step?: Frame["step"] }): ReactNode {
  const text = useText("panels").recursion;
  const { disks, from, to } = call;
  const [before, after] = subcalls(call);
  const actual = [text.call(before), text.moveDisk({ disk: disks, from, to }), text.call(after)];
  return (
    <section>
      <div className={styles.program}>
        <code>{text.signature}</code>
        <ol>
          {text.steps.map((line, index) => (
            <li key={line} aria-current={index + 1 === step ? "step" : undefined}>
              <code>{line}</code>
              <small>{actual[index]}</small>
            </li>
          ))}
        </ol>
      </div>
      <p className={layout.note}>
        {text.baseCase} {text.cost(disks, callCost(disks - 1), callCost(disks))}
      </p>
    </section>
  );
}
