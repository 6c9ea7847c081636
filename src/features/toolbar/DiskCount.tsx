import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { maxDisks, withDiskCount } from "../../engine/puzzle";
import { parseCountBetween } from "../../formats/notation";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { CountField } from "../../ui/CountField";
import { focusBoard } from "../../ui/focus";
import styles from "./Toolbar.module.css";

const setDisks = (typed: string | bigint | number): void =>
  dispatch({ kind: "set-disks", typed: String(typed) });

export function DiskCount(): ReactNode {
  const text = useText("toolbar");
  const puzzle = useStore((state) => state.game.puzzle);
  const disks = puzzle.start.length;
  const max = maxDisks(withDiskCount(puzzle, 1));
  return (
    <div className={styles.stepper}>
      <Button
        icon={Minus}
        iconOnly
        label={text.fewer}
        unavailable={disks === 1}
        onClick={() => setDisks(disks - 1)}
      />
      <label style={{ "--digits": String(disks).length }}>
        <CountField
          aria-label={text.disks}
          role="spinbutton"
          aria-valuemin={1}
          aria-valuemax={max}
          aria-valuenow={disks}
          value={String(disks)}
          onStep={setDisks}
          onCommit={(typed, byEnter) => {
            setDisks(typed);
            if (byEnter && parseCountBetween(typed, 1, max)) focusBoard();
          }}
        />
        {text.unit(disks)}
      </label>
      <Button
        icon={Plus}
        iconOnly
        label={text.more}
        unavailable={disks === max}
        onClick={() => setDisks(disks + 1)}
      />
    </div>
  );
}
