import type { KeyboardEvent } from "react";
import { dispatch, getState } from "./store";

/** Moves the cursor by the key's step, or to an end. */
export function seekByKey(event: KeyboardEvent, steps: Partial<Record<string, bigint>>): void {
  const { cursor, timeline } = getState().game;
  const allSteps: typeof steps = { ...steps, Home: -timeline.length, End: timeline.length };
  const step = allSteps[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  dispatch({ kind: "seek", cursor: cursor + step });
}
