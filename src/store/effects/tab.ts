import { makeSavedGame, parseSavedGame } from "../../formats/savedGame";
import type { Game } from "../../game/game";
import { ownGame } from "../../state/queries";
import { readText, writeText } from "../storage";
import { dispatch, getState, useStore } from "../store";

/** In session storage, which belongs to one tab and outlives a reload. */
const OWN_GAME_KEY = "hanoi:own";

export function loadOwnGame(): Game | undefined {
  const text = readText(OWN_GAME_KEY, "sessionStorage");
  const saved = text === undefined ? undefined : parseSavedGame(text);
  return saved?.ok ? saved.value : undefined;
}

function rememberOwnGame(): void {
  writeText(OWN_GAME_KEY, makeSavedGame(ownGame(getState()), performance.now()), "sessionStorage");
}

function setAway(away: boolean): void {
  dispatch({ kind: "away", away });
  if (away) rememberOwnGame();
}

/** Tells the state when the player leaves this tab, and remembers which game is the tab's. */
export function followTab(): void {
  useStore.subscribe((state) => ownGame(state).id, rememberOwnGame, { fireImmediately: true });
  document.addEventListener("visibilitychange", () => setAway(document.hidden));
  window.addEventListener("pagehide", () => setAway(true));
  window.addEventListener("pageshow", () => setAway(document.hidden));
}
