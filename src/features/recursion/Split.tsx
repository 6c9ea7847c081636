import type { ReactNode } from "react";
import { taskCost, type Split as Steps } from "../../engine/frameStewart";
import { isProved, wantsTable } from "../../engine/optimum";
import { taskUnderWay } from "../../game/split";
import { usePartText } from "../../store/partText";
import { useStore } from "../../store/store";
import layout from "../../ui/layout.module.css";
import styles from "./Recursion.module.css";

const STEPS = ["park", "rest", "back"] as const;

/** The Frame–Stewart idea, for a classic tower on more than three pegs. */
export function Split({ steps }: { steps: Steps }): ReactNode {
  const { split: text, moves } = usePartText("recursion");
  const game = useStore((state) => state.game);
  const position = useStore((state) => state.position);
  const { puzzle } = game;
  const [park, rest, back] = steps;
  const tasks = { park, rest, back };
  const underWay = taskUnderWay(steps, position);
  return (
    <>
      <ol className={styles.split} aria-label={text.label}>
        {STEPS.map((step) => (
          <li key={step} aria-current={tasks[step] === underWay ? "step" : undefined}>
            <span>{text[step](tasks[step])}</span> <small>{moves(taskCost(tasks[step]))}</small>
          </li>
        ))}
      </ol>
      <p>
        <b>{text.total(taskCost(park), taskCost(rest))}</b> {isProved(puzzle) ? text.proved : text.unproved}
      </p>
      <p className={layout.note}>{text.idea}</p>
      {wantsTable(puzzle) && <p className={layout.note}>{text.otherWays}</p>}
    </>
  );
}
