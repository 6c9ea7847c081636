import { useCallback, useSyncExternalStore, type ReactNode } from "react";
import { readClock } from "../../game/clock";
import { stopwatch } from "../../i18n/format";
import { isWatching } from "../../state/queries";
import { useStore } from "../../store/store";

export function Stopwatch(): ReactNode {
  const clock = useStore((state) => state.game.clock);
  const watched = useStore(isWatching);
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
    stopwatch(readClock(clock, performance.now()), watched),
  );
  return <span role="timer">{reading}</span>;
}
