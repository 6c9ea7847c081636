import type { ReactNode } from "react";
import type { PlanStep } from "../../game/plan";
import { usePartText } from "../../store/partText";
import { useText } from "../../store/text";
import styles from "./Recursion.module.css";

/** The shortest way on, as goals that wait on each other. */
export function Plan({ steps }: { steps: readonly PlanStep[] }): ReactNode {
  const text = usePartText("recursion");
  const coach = useText("coach");
  if (steps.length === 0) return <p>{text.atGoal}</p>;
  return (
    <ol className={styles.plan} aria-label={text.plan}>
      {steps.map((step, depth) => {
        const isNext = depth === steps.length - 1;
        return (
          <li key={step.disk} style={{ "--depth": depth }} aria-current={isNext ? "step" : undefined}>
            {coach.step(step)}
          </li>
        );
      })}
    </ol>
  );
}
