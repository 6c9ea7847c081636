import { useMemo } from "react";
import { reviewOf, type Review } from "../game/review";
import { truncate, type Timeline } from "../game/timeline";
import { playedLength, spoilersShown } from "../state/queries";
import { useStore } from "./store";

/** The moves of the game on the board, without those that were taken back. */
export function usePlayedTimeline(): Timeline {
  const timeline = useStore((state) => state.game.timeline);
  const length = useStore(playedLength);
  return useMemo(() => truncate(timeline, length), [timeline, length]);
}

/** The review of the game on the board, unless it would be a spoiler or its table is missing. */
export function useReview(): Review | undefined {
  const timeline = usePlayedTimeline();
  const solver = useStore((state) => (spoilersShown(state) ? state.solver : undefined));
  return useMemo(() => solver && reviewOf(timeline, solver), [timeline, solver]);
}
