import {
  Lightbulb,
  PanelBottomOpen,
  Pause,
  Play,
  Redo2,
  RotateCcw,
  Undo2,
  Volume2,
  VolumeX,
} from "lucide-react";
import type { ReactNode } from "react";
import { canHelp, isSecret } from "../../state/queries";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Actions.module.css";

export function Actions(): ReactNode {
  const text = useText("toolbar");
  const atStart = useStore(({ game }) => game.cursor === 0n);
  const atEnd = useStore(({ game }) => game.cursor === game.timeline.length);
  const playing = useStore((state) => state.playing);
  const sheetOpen = useStore((state) => state.sheetOpen);
  const sound = useStore((state) => state.settings.sound);
  const secret = useStore(isSecret);
  const helpful = useStore(canHelp);
  return (
    <div className={styles.actions} data-sheet={sheetOpen}>
      <Button
        icon={Undo2}
        label={text.undo}
        unavailable={atStart}
        onClick={() => dispatch({ kind: "undo" })}
      />
      <Button
        className={styles.redo}
        icon={Redo2}
        label={text.redo}
        title={text.redo}
        unavailable={atEnd}
        onClick={() => dispatch({ kind: "redo" })}
      />
      <Button icon={RotateCcw} label={text.restart} onClick={() => dispatch({ kind: "restart" })} />
      {!secret && (
        <>
          <Button
            icon={Lightbulb}
            label={text.hint}
            unavailable={!helpful}
            onClick={() => dispatch({ kind: "hint" })}
          />
          <Button
            className={styles.solve}
            icon={playing ? Pause : Play}
            label={playing ? text.pause : text.solve}
            unavailable={!playing && !helpful}
            data-playing={playing}
            onClick={() => dispatch({ kind: playing ? "pause" : "solve" })}
          />
        </>
      )}
      <Button
        className={styles.sound}
        icon={sound ? Volume2 : VolumeX}
        label={text.sound}
        title={text.sound}
        aria-pressed={sound}
        onClick={() => dispatch({ kind: "settings", change: { sound: !sound } })}
      />
      <Button
        className={styles.explore}
        icon={PanelBottomOpen}
        label={text.explore}
        aria-expanded={sheetOpen}
        onClick={() => dispatch({ kind: "toggle-sheet" })}
      />
    </div>
  );
}
