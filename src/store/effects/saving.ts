import { makeSavedGame, parseSavedGame } from "../../formats/savedGame";
import { hasMoves, type Game } from "../../game/game";
import { allGames, ownGame } from "../../state/queries";
import type { State } from "../../state/state";
import { readAllStored, readStored, readText, removeText, reportSaving, writeText } from "../storage";
import { dispatch, getState, useStore } from "../store";

const GAME_PREFIX = "hanoi:game:";
/** In session storage, which belongs to one tab and outlives a reload. */
const OWN_GAME_KEY = "hanoi:own";
/** Playback changes the game on every frame, and can be played again, so it is saved less often. */
const PLAYBACK_SAVE_MS = 1000;

/** For each game, the `playedAt` up to which there is nothing to store. */
const storedAt = new Map<string, number>();
let lastSave = 0;

function noted(games: Game[]): Game[] {
  for (const { id, playedAt } of games) storedAt.set(id, playedAt);
  return games;
}

export function loadGames(): Game[] {
  return noted(readAllStored(GAME_PREFIX, parseSavedGame));
}

export function loadOwnGame(): Game | undefined {
  const text = readText(OWN_GAME_KEY, "sessionStorage");
  const saved = text === undefined ? undefined : parseSavedGame(text);
  return saved?.ok ? saved.value : undefined;
}

function rememberOwnGame(): void {
  writeText(OWN_GAME_KEY, makeSavedGame(ownGame(getState()), performance.now()), "sessionStorage");
}

function save(game: Game): void {
  lastSave = performance.now();
  const ok = writeText(GAME_PREFIX + game.id, makeSavedGame(game, lastSave));
  if (ok) noted([game]);
  if (hasMoves(game)) reportSaving(ok);
}

const isNews = ({ id, playedAt }: Game): boolean => playedAt > (storedAt.get(id) ?? -1);

/** Removes the games that have left the shelf, and stores those that are new on it. */
function saveShelf(): void {
  const kept = new Set(allGames(getState()).map(({ id }) => id));
  for (const id of storedAt.keys()) {
    if (kept.has(id)) continue;
    removeText(GAME_PREFIX + id);
    storedAt.delete(id);
  }
  getState().shelf.filter(isNews).forEach(save);
}

/** For the time on its clock. A copy that another tab has overtaken is not written. */
function saveOnLeaving(left: Game): void {
  const stored = readStored(GAME_PREFIX + left.id, parseSavedGame);
  if (stored && stored.playedAt <= left.playedAt) save(left);
}

function setAway(away: boolean): void {
  if (away === getState().away) return;
  // A page in the back/forward cache hears no storage events.
  if (!away) dispatch({ kind: "found", games: loadGames() });
  dispatch({ kind: "away", away });
  if (!away) return;
  rememberOwnGame();
  saveOnLeaving(ownGame(getState()));
}

function saveChanges(state: State, before: State): void {
  const [game, left] = [ownGame(state), ownGame(before)];
  if (state.shelf !== before.shelf) saveShelf();
  if (game.id !== left.id) {
    rememberOwnGame();
    state.shelf.filter(({ id }) => id === left.id).forEach(saveOnLeaving);
  }
  const canWait = state.playing && performance.now() - lastSave < PLAYBACK_SAVE_MS;
  if (isNews(game) && !canWait) save(game);
}

/** Keeps the player's games in storage, and this tab in step with the others. */
export function followGames({ saveNow }: { saveNow: boolean }): void {
  const first = ownGame(getState());
  if (saveNow) {
    saveShelf();
    save(first);
  } else noted([first]);
  rememberOwnGame();
  useStore.subscribe(saveChanges);

  window.addEventListener("storage", ({ key }) => {
    const game = key?.startsWith(GAME_PREFIX) && readStored(key, parseSavedGame);
    if (game) dispatch({ kind: "found", games: noted([game]) });
  });
  document.addEventListener("visibilitychange", () => setAway(document.hidden));
  window.addEventListener("pagehide", () => setAway(true));
  window.addEventListener("pageshow", () => setAway(document.hidden));
}
