import { Compass, Lightbulb, Pause, Play, Redo2, RotateCcw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { restart } from "../../store/games";
import { canHelp, hint, solve } from "../../store/help";
import { redo, undo } from "../../store/history";
import { toggleSheet } from "../../store/panels";
import { pause } from "../../store/playback";
import { isSecret, useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Actions.module.css";

export function Actions(): ReactNode {
  const text = useText("game").toolbar;
  const atStart = useStore(({ game }) => game.cursor === 0n);
  const atEnd = useStore(({ game }) => game.cursor === game.timeline.length);
  const playing = useStore((state) => state.playing);
  const sheetOpen = useStore((state) => state.sheetOpen);
  const secret = useStore(isSecret);
  const helpful = useStore(canHelp);
  return (
    <div className={styles.actions}>
      <Button
        className={styles.history}
        icon={Undo2}
        label={text.undo}
        unavailable={atStart}
        onClick={undo}
      />
      <Button className={styles.history} icon={Redo2} label={text.redo} unavailable={atEnd} onClick={redo} />
      <Button className={styles.history} icon={RotateCcw} label={text.restart} onClick={restart} />
      <span className={styles.spacer} />
      {!secret && (
        <>
          <Button icon={Lightbulb} label={text.hint} unavailable={!helpful} onClick={hint} />
          <Button
            className={styles.solve}
            look="primary"
            icon={playing ? Pause : Play}
            label={playing ? text.pause : text.solve}
            unavailable={!playing && !helpful}
            onClick={playing ? pause : solve}
          />
        </>
      )}
      <Button
        className={styles.explore}
        icon={Compass}
        label={text.explore}
        aria-expanded={sheetOpen}
        onClick={toggleSheet}
      />
    </div>
  );
}
