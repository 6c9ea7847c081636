import { knownPath } from "../engine/solver";
import type { Solver } from "../engine/solver";
import { withSolution } from "../game/game";
import { hintFor } from "../game/hint";
import { gameToPlayOn, isPlayable } from "./moving";
import { play } from "./playback";
import { setGame } from "./setGame";
import { getState, isSecret, say, setState, type State } from "./state";

export function canHelp(state: State): boolean {
  return isPlayable(state) && !isSecret(state);
}

/** Gives help now, or as soon as the table is there. */
function withSolver(help: (solver: Solver) => void): void {
  const state = getState();
  const { solving } = state;
  if (!canHelp(state)) return;
  if (solving.status === "ready") help(solving.solver);
  else if (solving.status === "failed") say({ kind: "no-table" });
  else say({ kind: "waiting" }, { whenSolverReady: () => withSolver(help) });
}

export function hint(): void {
  withSolver((solver) => {
    const { game, position, held, retry } = getState();
    const advice = hintFor(game.puzzle, knownPath(solver, position));
    setGame(
      // A game under review has been played, so a hint is no help to it.
      retry?.game.id === game.id ? game : { ...game, assisted: true },
      { kind: "hint", ...advice },
      { arrow: { ...advice.move, tone: "hint" }, held: held?.disk === advice.move.disk ? held : undefined },
    );
  });
}

export function solve(): void {
  withSolver((solver) => {
    const state = getState();
    setGame(withSolution(gameToPlayOn(state), solver), state.message);
    play();
  });
}

/** Whether a panel may show what would spoil the puzzle. */
export function spoilersShown(state: State): boolean {
  const { game, list } = state;
  return !isSecret(state) && (game.assisted || game.result !== undefined || list !== undefined);
}

export function showSpoilers(): void {
  setState(({ game }) => ({ game: { ...game, assisted: true } }));
}
