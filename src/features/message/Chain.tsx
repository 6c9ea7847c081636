import type { ReactNode } from "react";
import { pegLetter } from "../../formats/notation";
import type { Advice } from "../../game/advice";
import type { PlanStep } from "../../game/plan";
import { hue } from "../../ui/diskShape";
import styles from "./Chain.module.css";
import { folded } from "./lines";

function Link({ step: { disk, via, to }, next }: { step: PlanStep; next?: string }): ReactNode {
  return (
    <li className={styles.link} data-next={next}>
      <b data-hue={hue(disk)} style={{ "--disk-size": Math.min(disk, 5) }}>
        {disk}
      </b>
      {via !== undefined && `→${pegLetter(via)}`}→{pegLetter(to)}
    </li>
  );
}

/** The recursion as a picture: each disk and its peg, down to the next move. The sentence under it says the same. */
export function Chain({ advice }: { advice: Advice }): ReactNode {
  const move = advice.kind === "next" ? advice.move : undefined;
  const steps = move && advice.steps.length === 0 ? [move] : folded(advice.steps);
  return (
    <ol className={styles.chain} aria-hidden>
      {steps.map((step) =>
        step ? (
          <Link
            key={step.disk}
            step={step}
            next={step.disk === move?.disk ? `${move.disk}${pegLetter(move.to)}` : undefined}
          />
        ) : (
          <li key="gap">…</li>
        ),
      )}
    </ol>
  );
}
