import { useMemo } from "react";
import { reviewOf, type Review } from "../game/review";
import { spoilersShown } from "../state/queries";
import { useStore } from "../store/store";

/** The review of the game on the board, unless it would be a spoiler or its table is missing. */
export function useReview(): Review | undefined {
  const timeline = useStore((state) => state.game.timeline);
  const solver = useStore((state) => (spoilersShown(state) ? state.solver : undefined));
  return useMemo(() => solver && reviewOf(timeline, solver), [timeline, solver]);
}
