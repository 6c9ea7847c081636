import { createContext, use, useDeferredValue, useMemo, type ReactNode } from "react";
import { reviewOf, type Review } from "../game/review";
import type { Derived } from "../state/derived";
import { spoilersShown } from "../state/queries";
import { getState, useStore } from "./store";

const Context = createContext(getState());

/** Lets a panel draw at low priority, so that it never delays the frame that shows a move. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  return <Context value={useDeferredValue(useStore())}>{children}</Context>;
}

export function useDeferredState(): Derived {
  return use(Context);
}

/** The review of the game on the board, unless it would be a spoiler or its table is missing. */
export function useReview(): Review | undefined {
  const state = useDeferredState();
  const { timeline } = state.game;
  const solver = spoilersShown(state) ? state.solver : undefined;
  return useMemo(() => solver && reviewOf(timeline, solver), [timeline, solver]);
}
