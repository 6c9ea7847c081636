import type { ReactNode } from "react";
import { pendingSteps, type LegPath } from "../../engine/recurrence";
import type { Path } from "../../engine/solver";
import { useText } from "../../store/text";
import styles from "./Recursion.module.css";

/** The shortest way on, as goals that wait on each other. */
export function Plan({ path }: { path: Path | LegPath }): ReactNode {
  const text = useText("panels").recursion;
  const steps = "leg" in path ? pendingSteps(path.leg) : [];
  if (steps.length === 0) return <p>{text.atGoal}</p>;
  return (
    <ol className={styles.plan} aria-label={text.plan}>
      {steps.map((step, depth) => {
        const isNext = depth === steps.length - 1;
        return (
          <li key={step.disk} style={{ "--depth": depth }} aria-current={isNext ? "step" : undefined}>
            {isNext ? text.nextMove(step) : text.subgoal(step)}
          </li>
        );
      })}
    </ol>
  );
}
