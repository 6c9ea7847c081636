import { ChevronLeft, ChevronRight, Play, Square } from "lucide-react";
import type { ReactNode } from "react";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { CountField } from "../../ui/CountField";
import { Scrubber } from "./Scrubber";
import { Speed } from "./Speed";
import styles from "./Timeline.module.css";

function Transport({ brief }: { brief: boolean }): ReactNode {
  const text = useText("timeline");
  const atStart = useStore(({ game }) => game.cursor === 0n);
  const atEnd = useStore(({ game }) => game.cursor === game.timeline.length);
  const playing = useStore((state) => state.playing);
  return (
    <div className={styles.transport}>
      <Button
        icon={ChevronLeft}
        iconOnly
        label={text.back}
        unavailable={atStart}
        onClick={() => dispatch({ kind: "seek", cursor: getState().game.cursor - 1n })}
      />
      <Button
        className={styles.play}
        icon={playing ? Square : Play}
        iconOnly={brief}
        label={playing ? text.stop : text.replay}
        unavailable={atStart && atEnd}
        onClick={() => dispatch({ kind: playing ? "pause" : "play" })}
      />
      <Button
        icon={ChevronRight}
        iconOnly
        label={text.forward}
        unavailable={atEnd}
        onClick={() => dispatch({ kind: "redo" })}
      />
    </div>
  );
}

function GoToMove(): ReactNode {
  const text = useText("timeline");
  const format = useText("format");
  const cursor = useStore(({ game }) => game.cursor);
  const length = useStore(({ game }) => game.timeline.length);
  return (
    <div
      className={styles.goTo}
      style={{ "--characters": format.number(length).length }}
      // Playback would go on changing the number that is being typed over.
      onFocus={() => dispatch({ kind: "pause" })}
    >
      <CountField
        aria-label={text.goTo}
        value={format.number(cursor)}
        onCommit={(typed) => dispatch({ kind: "go-to", typed })}
        onStep={(count) => dispatch({ kind: "seek", cursor: count })}
      />
      <span>{text.of(length)}</span>
    </div>
  );
}

export function Timeline(): ReactNode {
  const besidePanel = useStore((state) => state.panel !== undefined);
  return (
    <footer className={styles.timeline} data-brief={besidePanel}>
      <div className={styles.track}>
        <Transport brief={besidePanel} />
        <Scrubber />
      </div>
      <GoToMove />
      <Speed />
    </footer>
  );
}
