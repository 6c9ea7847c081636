import type { ReactNode } from "react";
import { range } from "../../engine/position";
import { useStore } from "../../store/store";
import styles from "./Score.module.css";

/** Up to this many moves, each has a bead of its own. */
const MAX_BEADS = 40;

/** The moves that were made, up to a flag at the optimum, and those beyond it. The numbers above say the same. */
export function Meter({ optimum }: { optimum: bigint }): ReactNode {
  const count = useStore((state) => state.moveCount);
  const isOver = count > optimum;
  const [made, rest] = [Number(isOver ? optimum : count), Math.abs(Number(count - optimum))];
  const beaded = made + rest <= MAX_BEADS;
  // Without beads there are two stretches, each as long as its moves.
  const lengths = beaded ? range(made + rest).map(() => undefined) : [made, rest].filter(Boolean);
  const filled = beaded ? made : Math.sign(made);
  return (
    <div className={styles.meter} data-testid="meter" data-over={isOver} aria-hidden>
      {lengths.map((moves, index) => (
        <i
          key={index}
          data-kind={index < filled ? "made" : isOver ? "over" : "left"}
          style={moves ? { flexGrow: moves } : undefined}
        />
      ))}
    </div>
  );
}
