import { create } from "zustand";
import { getState, useStore, type State } from "./state";

const PLAYBACK_DELAY_MS = 100;

export function afterPaint(action: () => void, delay = 0): void {
  requestAnimationFrame(() => setTimeout(action, delay));
}

/**
 * The store as it was at the last paint. The panels and the timeline read this, so that they never
 * delay the frame that shows a move.
 */
export const useTrailingStore = create<State>(getState);

let waiting = false;

export function catchUp(): void {
  waiting = false;
  useTrailingStore.setState(getState(), true);
}

useStore.subscribe((state, before) => {
  if (waiting) return;
  waiting = true;
  afterPaint(catchUp, state.playing && before.playing ? PLAYBACK_DELAY_MS : 0);
});
