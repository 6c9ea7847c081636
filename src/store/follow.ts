import { useSyncExternalStore } from "react";
import type { Derived } from "../state/derived";
import { afterPaint } from "./afterPaint";
import { getState, useStore } from "./store";

/** Tells a listener of a lift or a move once it is painted, and of all else at once. */
function subscribeAfterMove(listener: () => void): () => void {
  return useStore.subscribe(({ message }, before) => {
    if (message !== before.message && (message.kind === "lifted" || message.kind === "moved"))
      afterPaint(listener);
    else listener();
  });
}

/** `useStore` for what is off the board, and so can stay out of the frame that shows a move. */
export function useAfterMove<Part>(select: (state: Derived) => Part): Part {
  return useSyncExternalStore(subscribeAfterMove, () => select(getState()));
}

/** Runs an effect now, and again whenever the part of the state that it follows changes. */
export function follow<Part>(
  select: (state: Derived) => Part,
  effect: (part: Part, before?: Part) => void,
): void {
  let last = select(getState());
  subscribeAfterMove(() => {
    const [before, part] = [last, select(getState())];
    last = part;
    if (part !== before) effect(part, before);
  });
  effect(last);
}
