import { Ban } from "lucide-react";
import { memo, type KeyboardEvent, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import type { Disk, Peg } from "../../engine/position";
import { refusal } from "../../engine/rules";
import { pegLetter } from "../../formats/notation";
import { choosePeg } from "../../store/moving";
import { useStore, type State } from "../../store/state";
import styles from "./Column.module.css";
import { DiskView } from "./DiskView";
import { Ghost, Grip } from "./Grip";
import { PegLabel } from "./PegLabel";
import { handleClick } from "./taps";

/** The held disk, if it is aimed here from another peg, and whether it may land. */
function landing({ held, game, position }: State, peg: Peg): { disk?: Disk; refused?: boolean } {
  if (!held || held.peg === peg) return {};
  return {
    disk: held.disk,
    refused: refusal(game.puzzle, position, { from: held.peg, to: peg }) !== undefined,
  };
}

/** Tints the column that a held disk is aimed at, and shows where it would land, or that it may not. */
function Landing({ peg, level }: { peg: Peg; level: number }): ReactNode {
  const { disk, refused } = useStore(useShallow((state) => landing(state, peg)));
  return (
    disk && (
      <div
        className={styles.landing}
        data-landing={refused ? "refused" : "allowed"}
        style={{ "--level": level }}
      >
        {refused ? <Ban /> : <Ghost disk={disk} />}
      </div>
    )
  );
}

interface ColumnProps {
  peg: Peg;
  /** Whether the pointer or the focus is on it. */
  aimed: boolean;
  thin: boolean;
}

/** One peg: a button as large as its whole column. */
export const Column = memo(function Column({ peg, aimed, thin }: ColumnProps): ReactNode {
  const disks = useStore((state) => state.pegs[peg]) ?? [];
  const held = useStore((state) => (state.held?.peg === peg ? state.held : undefined));
  const idleAbove = useStore((state) => state.roles?.disks ?? Infinity);
  const top = disks.at(-1);

  function handleKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choosePeg(peg);
  }

  return (
    <div
      role="button"
      tabIndex={0}
      className={styles.column}
      data-peg={pegLetter(peg)}
      onKeyDown={handleKey}
      onClick={(event) => handleClick(event.nativeEvent, peg)}
    >
      {aimed && <Landing peg={peg} level={disks.length} />}
      <div className={styles.stack} aria-hidden>
        {disks.slice(0, -1).map((disk) => (
          <DiskView key={disk} disk={disk} blank={thin} state={disk > idleAbove ? "idle" : undefined} />
        ))}
      </div>
      {top !== undefined && (
        <Grip peg={peg} disk={top} level={disks.length - 1} held={held} idle={top > idleAbove} />
      )}
      <PegLabel peg={peg} disks={disks} held={held?.disk} />
    </div>
  );
});
