import { useMemo } from "react";
import { reviewOf, type Review } from "../game/review";
import { truncate } from "../game/timeline";
import { isWatching, spoilersShown } from "../state/queries";
import type { State } from "../state/state";
import { useStore } from "./store";

/** While a game goes on, the moves past its cursor were taken back, and no longer count. */
function reviewedLength(state: State): bigint {
  const { result, timeline, cursor } = state.game;
  return result || isWatching(state) || state.playing ? timeline.length : cursor;
}

/** The review of the game on the board, unless it would be a spoiler or its table is missing. */
export function useReview(): Review | undefined {
  const timeline = useStore((state) => state.game.timeline);
  const length = useStore(reviewedLength);
  const solver = useStore((state) => (spoilersShown(state) ? state.solver : undefined));
  return useMemo(() => solver && reviewOf(truncate(timeline, length), solver), [timeline, length, solver]);
}
