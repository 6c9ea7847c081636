import { createContext, use, useDeferredValue, useMemo, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { reviewOf, type Review } from "../game/review";
import type { Derived } from "../state/derived";
import { spoilersShown } from "../state/queries";
import { useAfterMove } from "./follow";
import { getState } from "./store";

const Context = createContext(getState());

/** Only the board shows these, so no panel draws again for them. */
const BOARD_ONLY = { held: undefined, roles: undefined, message: { kind: "opened" } } as const;

/** Lets a panel draw late and at low priority, so that it never delays a move. */
export function Deferred({ children }: { children: ReactNode }): ReactNode {
  const state = useAfterMove(useShallow((whole) => ({ ...whole, ...BOARD_ONLY })));
  return <Context value={useDeferredValue(state)}>{children}</Context>;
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
