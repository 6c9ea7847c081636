import { switchGame } from "./games";
import { hint } from "./help";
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

export function revealBetterMove(retry: Retry): void {
  startRetry(retry);
  hint();
}

export function endRetry(retry: Retry): void {
  returnTo(retry, retry.number);
  say({ kind: "jumped", cursor: retry.number }, { retry: undefined });
}
