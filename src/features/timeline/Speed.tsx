import { useId, type ReactNode } from "react";
import { TOP_SPEED } from "../../game/pace";
import { playbackRate } from "../../store/playback";
import { changeSettings } from "../../store/settings";
import { useStore } from "../../store/state";
import { useText } from "../../store/text";
import { useTrailingStore } from "../../store/trailing";
import { Slider } from "./Slider";
import styles from "./Timeline.module.css";

function TimeLeft(): ReactNode {
  const text = useText("game").timeline;
  const seconds = useTrailingStore((state) =>
    Math.ceil(Number(state.game.timeline.length - state.game.cursor) / playbackRate(state)),
  );
  return seconds > 0 && <small>{text.left(seconds)}</small>;
}

export function Speed(): ReactNode {
  const text = useText("game").timeline;
  const speed = useStore((state) => state.settings.speed);
  const rate = useStore((state) => (speed === TOP_SPEED ? undefined : playbackRate(state)));
  const reading = rate === undefined ? text.topSpeed : text.rate(rate);
  const id = useId();
  return (
    <div className={styles.speed}>
      <label htmlFor={id}>{text.speed}</label>
      <Slider
        id={id}
        aria-valuetext={reading}
        max={TOP_SPEED}
        value={speed}
        onChange={(step) => changeSettings({ speed: step })}
      />
      <p>
        {reading}
        <TimeLeft />
      </p>
    </div>
  );
}
