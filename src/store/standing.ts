import { useMemo } from "react";
import { standingOf, type Standing } from "../game/runs";
import { optimumShown } from "../state/derived";
import { useRuns } from "./runs";
import { useStore } from "./store";

/** How the game on the board stands among the player's runs. While the optimum is secret, nothing is a race. */
export function useStanding(): Standing {
  const id = useStore(({ game }) => game.id);
  const puzzle = useStore(({ game }) => game.puzzle);
  const result = useStore(({ game }) => game.result);
  const optimum = useStore(optimumShown);
  const runs = useRuns();
  return useMemo(
    () => standingOf({ id, puzzle, result }, runs, optimum),
    [id, puzzle, result, runs, optimum],
  );
}
