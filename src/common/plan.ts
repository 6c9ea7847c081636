import { useMemo } from "react";
import { planAlong, type PlanStep } from "../game/plan";
import { isCoached, isWatching } from "../state/queries";
import { useStore } from "../store/store";

/** The plan from the position on the board, while the coach or a hint tells it. */
export function usePlan(): readonly PlanStep[] {
  const solver = useStore((state) => state.solver);
  const position = useStore((state) =>
    (state.hint ?? isCoached(state)) && !isWatching(state) ? state.position : undefined,
  );
  return useMemo(() => planAlong(position && solver?.pathFrom(position)), [solver, position]);
}
