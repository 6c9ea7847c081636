import type { ReactNode } from "react";
import { callCost, type Line } from "../../game/callStack";
import type { Call } from "../../game/recursion";
import { usePartText } from "../../store/partText";
import layout from "../../ui/layout.module.css";
import { argumentsCode, KEYWORD, PROGRAM } from "./python";
import styles from "./Recursion.module.css";

/** The program as one call sees it. It names no inner call's arguments: those are for the student to work out. */
export function Program({ call, lit }: { call: Call; lit?: Line }): ReactNode {
  const text = usePartText("recursion");
  const { disks } = call;
  return (
    <section className={styles.program} aria-label={text.program}>
      <div className={styles.listing}>
        <ol>
          {PROGRAM.map(({ code, line }) => (
            <li key={code} aria-current={lit && line === lit ? "step" : undefined}>
              <code>
                {code.split(KEYWORD).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}
              </code>
            </li>
          ))}
        </ol>
        <code>{argumentsCode(call)}</code>
      </div>
      <p className={layout.note}>
        {disks === 0 ? text.baseCase : text.cost(disks, callCost(disks - 1), callCost(disks))}
      </p>
    </section>
  );
}
