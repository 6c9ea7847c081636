import { useCallback, useSyncExternalStore, type ReactNode } from "react";
import { readClock } from "../../game/clock";
import { stopwatch } from "../../i18n/format";
import { clearShown } from "../../state/derived";
import { isWatching } from "../../state/queries";
import { useStore } from "../../store/store";
import styles from "./Score.module.css";

export function Stopwatch(): ReactNode {
  const clock = useStore((state) => state.game.clock);
  const stopped = useStore((state) => isWatching(state) || clearShown(state) !== undefined);
  // A finished second try has timed only a part of the game.
  const partial = useStore(({ game }) => game.origin !== undefined && game.result !== undefined);
  const onEachSecond = useCallback(
    (tick: () => void) => {
      let timer = 0;
      function wait(): void {
        const untilNextSecond = 1000 - (readClock(clock, performance.now()) % 1000);
        timer = window.setTimeout(() => {
          tick();
          wait();
        }, untilNextSecond);
      }
      if (clock.since !== undefined) wait();
      return () => clearTimeout(timer);
    },
    [clock],
  );
  const reading = useSyncExternalStore(onEachSecond, () =>
    stopwatch(readClock(clock, performance.now()), stopped),
  );
  const begun = clock.elapsed > 0 || clock.since !== undefined;
  return (
    begun &&
    !partial && (
      <span role="timer" className={styles.clock}>
        {reading}
      </span>
    )
  );
}
