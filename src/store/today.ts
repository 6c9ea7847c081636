import { useMemo } from "react";
import type { Day } from "../game/day";
import { streakOf } from "../game/streak";
import { useDone } from "./done";
import { useRuns } from "./runs";
import { useStore } from "./store";

/** How the player stands with the puzzle of the day. */
export function useToday(): { today: Day; isDone: boolean; streak: number } {
  const [today, runs] = [useStore((state) => state.today), useRuns()];
  const isDone = useDone((done) => done.has(today));
  return { today, isDone, streak: useMemo(() => streakOf(runs, today), [runs, today]) };
}
