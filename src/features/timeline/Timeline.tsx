import { ChevronLeft, ChevronRight, Play, Square } from "lucide-react";
import { useState, type ReactNode } from "react";
import { goToMove, redo, undo } from "../../store/history";
import { pause, play } from "../../store/playback";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import { Button } from "../../ui/Button";
import { CountField } from "../../ui/CountField";
import { Scrubber } from "./Scrubber";
import { Speed } from "./Speed";
import styles from "./Timeline.module.css";

function Transport(): ReactNode {
  const text = useText("game").timeline;
  const atStart = useStore(({ game }) => game.cursor === 0n);
  const atEnd = useStore(({ game }) => game.cursor === game.timeline.length);
  const playing = useStore((state) => state.playing);
  return (
    <div className={styles.transport}>
      <Button icon={ChevronLeft} iconOnly label={text.back} unavailable={atStart} onClick={undo} />
      <Button
        className={styles.play}
        icon={playing ? Square : Play}
        iconOnly
        label={playing ? text.stop : text.replay}
        unavailable={atStart && atEnd}
        onClick={playing ? pause : play}
      />
      <Button icon={ChevronRight} iconOnly label={text.forward} unavailable={atEnd} onClick={redo} />
    </div>
  );
}

function GoToMove(): ReactNode {
  const { timeline: text, format } = useText("game");
  // While someone types here, the field must not show the number before theirs.
  const [focused, setFocused] = useState(false);
  const trailing = useTrailingStore(({ game }) => game.cursor);
  const cursor = useStore(({ game }) => (focused ? game.cursor : undefined)) ?? trailing;
  const length = useTrailingStore(({ game }) => game.timeline.length);
  return (
    <div className={styles.goTo} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
      <CountField
        aria-label={text.goTo}
        style={{ "--characters": format.number(length).length }}
        value={format.number(cursor)}
        onCommit={goToMove}
        onStep={(step) => (step > 0 ? redo() : undo())}
      />
      <span>{text.of(length)}</span>
    </div>
  );
}

export function Timeline(): ReactNode {
  const panelOpen = useStore((state) => state.panel !== undefined);
  return (
    <footer className={styles.timeline} data-brief={panelOpen}>
      <div className={styles.track}>
        <Transport />
        <Scrubber />
      </div>
      <GoToMove />
      <Speed />
    </footer>
  );
}
