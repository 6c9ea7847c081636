import { Minus, Plus } from "lucide-react";
import { useId, type ReactNode } from "react";
import { maxScrambledDisks } from "../../engine/puzzle";
import { setDiskCount } from "../../store/games";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { focusBoard } from "../../ui/focus";
import { Button } from "../../ui/Button";
import { CountField } from "../../ui/CountField";
import styles from "./Toolbar.module.css";

export function DiskCount(): ReactNode {
  const text = useText("game").toolbar;
  const { start, pegs } = useStore((state) => state.game.puzzle);
  const id = useId();
  const disks = start.length;
  const max = maxScrambledDisks(pegs);
  const step = (by: number): void => void setDiskCount(String(disks + by));
  return (
    <div className={styles.count}>
      <label htmlFor={id}>{text.disks}</label>
      <div className={styles.stepper}>
        <Button icon={Minus} iconOnly label={text.fewer} unavailable={disks === 1} onClick={() => step(-1)} />
        <CountField
          id={id}
          role="spinbutton"
          aria-valuemin={1}
          aria-valuemax={max}
          aria-valuenow={disks}
          value={String(disks)}
          onStep={step}
          onCommit={(typed, byEnter) => {
            if (setDiskCount(typed) && byEnter) focusBoard();
          }}
        />
        <Button icon={Plus} iconOnly label={text.more} unavailable={disks === max} onClick={() => step(1)} />
      </div>
    </div>
  );
}
