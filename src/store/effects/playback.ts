import { movesDue, movesPerSecond } from "../../game/pace";
import { isShowingTrick, paceOf } from "../../state/queries";
import type { State } from "../../state/state";
import { dispatch, getState, useStore } from "../store";

let frame = 0;

/** Changes whenever playback must begin anew, or end. */
function playbackKey(state: State): string | undefined {
  if (!state.playing) return undefined;
  // A beat of the trick jumps ahead, so the time for the next counts from there.
  const beat = isShowingTrick(state) ? state.game.cursor : "";
  return `${state.game.id} ${movesPerSecond(paceOf(state))} ${beat}`;
}

/** Time decides the position, so a slow frame skips moves. */
function playFromHere(): void {
  const state = getState();
  const [pace, began] = [paceOf(state), performance.now()];
  frame = requestAnimationFrame(function tick() {
    // Asked for first, so that the end of playback can cancel it.
    frame = requestAnimationFrame(tick);
    dispatch({ kind: "advance", cursor: state.game.cursor + movesDue(pace, performance.now() - began) });
  });
}

export function followPlayback(): void {
  useStore.subscribe(
    playbackKey,
    (playing) => {
      cancelAnimationFrame(frame);
      if (playing) playFromHere();
    },
    { fireImmediately: true },
  );
}
