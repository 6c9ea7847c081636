import { useMemo } from "react";
import { reviewOf, type Review } from "../game/review";
import { spoilersShown } from "./help";
import { useTrailingStore } from "./trailing";

/** The review of the game on the board, unless it would be a spoiler or its table is missing. */
export function useReview(): Review | undefined {
  const timeline = useTrailingStore((state) => state.game.timeline);
  const solver = useTrailingStore((state) => (spoilersShown(state) ? state.solving.solver : undefined));
  return useMemo(() => solver && reviewOf(timeline, solver), [timeline, solver]);
}
