import { DEFAULT_DISKS, samePuzzle, towerPuzzle, type Puzzle } from "../engine/puzzle";
import { parseLink } from "../formats/link";
import { isUnderWay, newGame, withClockResumed, withClockStopped, type Game } from "../game/game";
import { writeAddress } from "./address";
import { openGame, previousAmong, tellsSecret } from "./games";
import { pause } from "./playback";
import { loadRecords } from "./records";
import { loadGames, loadOwnGame, saveGame } from "./savedGames";
import { loadSettings } from "./settings";
import { getState, isTrying, setState, useStore, type State } from "./state";

/** Playback changes the game on every frame, and can be played again, so it is saved less often. */
const PLAYBACK_SAVE_MS = 1000;

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation !== undefined && "type" in navigation && navigation.type !== "navigate";
}

function chooseGame(puzzle: Puzzle | undefined, badLink: boolean, stored: readonly Game[]): Game {
  const own = isReload() || badLink ? loadOwnGame() : undefined;
  if (own && (!puzzle || samePuzzle(own.puzzle, puzzle))) return own;
  if (!puzzle) return stored[0] ?? newGame(towerPuzzle(DEFAULT_DISKS));
  return stored.find((game) => isUnderWay(game) && samePuzzle(game.puzzle, puzzle)) ?? newGame(puzzle);
}

function applyTheme({ settings }: State): void {
  document.documentElement.dataset.theme = settings.theme;
}

/** Keeps storage, the address and the theme in step with the store. */
function followStore(): () => void {
  let savedAt = 0;
  return useStore.subscribe((state, before) => {
    const { game, list, playing, linkSettings, settings } = state;
    if (settings.theme !== before.settings.theme) applyTheme(state);
    if (game.puzzle !== before.game.puzzle || linkSettings !== before.linkSettings) writeAddress(state);
    if (list || isTrying(state) || (game === before.game && playing === before.playing)) return;
    if (playing && before.playing && performance.now() - savedAt < PLAYBACK_SAVE_MS) return;
    savedAt = performance.now();
    saveGame(game);
  });
}

function setAway(away: boolean): void {
  if (away) pause();
  const { game, list } = getState();
  const now = performance.now();
  if (list) return;
  // Stopping the clock also saves the game, in case another tab has pruned or overtaken it.
  if (!away) setState({ game: withClockResumed(game, now) });
  else if (game.clock.since !== undefined || game.result) setState({ game: withClockStopped(game, now) });
}

/** Opens the game that the address asks for, and from then on keeps it saved. Returns what undoes that. */
export function start(): () => void {
  const link = parseLink(location.search);
  const settings = { ...loadSettings(), ...link.settings };
  const stored = loadGames();
  // Only so that unreadable records are set aside now, and the player hears of it.
  loadRecords();
  const { notice } = getState();

  setState({ settings, linkSettings: link.settings });
  const chosen = chooseGame(link.puzzle, link.fault !== undefined, stored);
  const game = tellsSecret(chosen) ? newGame(chosen.puzzle) : chosen;
  openGame(game, previousAmong(stored, game));
  setState({ notice, ...(link.fault && { message: { kind: "bad-setting", fault: link.fault } }) });
  applyTheme(getState());
  writeAddress(getState());
  // A good link makes its game the latest; a bad one changes nothing that is saved.
  if (link.puzzle && !link.fault) saveGame(getState().game);

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", () => setAway(document.hidden), { signal });
  window.addEventListener("pagehide", () => setAway(true), { signal });
  window.addEventListener("pageshow", () => setAway(document.hidden), { signal });
  const unsubscribe = followStore();
  return () => {
    listening.abort();
    unsubscribe();
  };
}
