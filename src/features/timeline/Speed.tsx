import { Gauge } from "lucide-react";
import { useId, type ReactNode } from "react";
import { movesPerSecond, TOP_SPEED } from "../../game/pace";
import { isShowingTrick, paceOf } from "../../state/queries";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Slider } from "./Slider";
import styles from "./Timeline.module.css";

/** Only while moves are played, since it means nothing otherwise. */
function TimeLeft(): ReactNode {
  const text = useText("timeline");
  const seconds = useStore((state) =>
    state.playing
      ? Math.ceil(Number(state.game.timeline.length - state.game.cursor) / movesPerSecond(paceOf(state)))
      : 0,
  );
  return seconds > 0 && <small>{text.left(seconds)}</small>;
}

export function Speed(): ReactNode {
  const text = useText("timeline");
  const speed = useStore((state) => state.settings.speed);
  const rate = useStore((state) => (speed === TOP_SPEED ? undefined : movesPerSecond(paceOf(state))));
  const reading = rate === undefined ? text.topSpeed : text.rate(rate);
  // The trick goes by beats of many moves, which no rate describes.
  const isTrick = useStore(isShowingTrick);
  const id = useId();
  return (
    <div className={styles.speed}>
      <label htmlFor={id}>{text.speed}</label>
      <Gauge size={16} />
      <Slider
        id={id}
        aria-valuetext={reading}
        max={TOP_SPEED}
        value={speed}
        onChange={(step) => dispatch({ kind: "settings", change: { speed: step } })}
      />
      <p>
        {!isTrick && reading}
        {!isTrick && <TimeLeft />}
      </p>
    </div>
  );
}
