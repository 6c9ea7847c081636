import type { ReactNode } from "react";
import { range } from "../../engine/position";
import { useStore } from "../../store/store";
import styles from "./Score.module.css";

/** Up to this many moves, each has a bead of its own. */
const MAX_BEADS = 40;

function Stretch({ kind, moves, beaded }: { kind: string; moves: number; beaded: boolean }): ReactNode {
  if (!beaded) return moves > 0 && <i data-kind={kind} style={{ flexGrow: moves }} />;
  return range(moves).map((move) => <i key={move} data-kind={kind} />);
}

/** The moves that were made, up to a flag at the optimum, and those beyond it. The numbers above say the same. */
export function Meter({ optimum }: { optimum: bigint }): ReactNode {
  const count = useStore((state) => state.moveCount);
  const isOver = count > optimum;
  const beaded = (isOver ? count : optimum) <= MAX_BEADS;
  return (
    <div className={styles.meter} data-testid="meter" data-over={isOver} aria-hidden>
      <Stretch kind="made" moves={Number(isOver ? optimum : count)} beaded={beaded} />
      {isOver && <hr />}
      <Stretch kind={isOver ? "over" : "left"} moves={Math.abs(Number(count - optimum))} beaded={beaded} />
    </div>
  );
}
