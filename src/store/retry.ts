import { hintFor } from "../game/hint";
import { switchGame } from "./games";
import { setGame } from "./setGame";
import { getState, say, type Retry } from "./state";

/** Puts the game under review back on the board, if a second try has left it for a copy. */
function returnTo({ game }: Retry, cursor: bigint): void {
  if (getState().game.id === game.id) setGame({ ...getState().game, cursor }, { kind: "jumped", cursor });
  else switchGame({ ...game, cursor });
}

/** Goes to just before move `number`, for the player to look for a better one. */
export function startRetry(retry: Retry): void {
  const cursor = retry.number - 1n;
  returnTo(retry, cursor);
  say({ kind: "retry", cursor }, { retry, panel: "moves", sheetOpen: true });
}

/** The review is open, so this is no further help and does not mark the game. */
export function revealBetterMove(retry: Retry): void {
  startRetry(retry);
  const { game, position, solving } = getState();
  if (!solving.solver) return;
  const advice = hintFor(game.puzzle, solving.solver.pathFrom(position));
  say({ kind: "hint", ...advice }, { arrow: { ...advice.move, tone: "hint" } });
}

export function endRetry(retry: Retry): void {
  returnTo(retry, retry.number);
  say({ kind: "jumped", cursor: retry.number }, { retry: undefined });
}
