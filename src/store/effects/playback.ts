import { movesDue, movesPerSecond } from "../../game/pace";
import { paceOf } from "../../state/queries";
import { afterPaint } from "../afterPaint";
import { follow } from "../follow";
import { dispatch, getState } from "../store";

/** Time decides the position, so a slow frame skips moves. */
export function followPlayback(): void {
  let latestRun = 0;
  follow(
    (state) => state.playing && `${state.game.id} ${movesPerSecond(paceOf(state))}`,
    (playing) => {
      const run = ++latestRun;
      if (!playing) return;
      const state = getState();
      const [pace, began] = [paceOf(state), performance.now()];
      // Between frames, so that working out a position and painting it are two short tasks.
      afterPaint(function tick() {
        if (run !== latestRun) return;
        dispatch({ kind: "advance", cursor: state.game.cursor + movesDue(pace, performance.now() - began) });
        afterPaint(tick);
      });
    },
  );
}
