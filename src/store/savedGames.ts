import { makeSavedGame, parseSavedGame, sameProgress } from "../formats/savedGame";
import { hasMoves, isUnderWay, newId, type Game } from "../game/game";
import { keysWithPrefix, readStored, readText, removeText, reportSaving, writeText } from "./storage";

const GAME_PREFIX = "hanoi:game:";
/** In session storage, which belongs to one tab and outlives a reload. */
const OWN_GAME_KEY = "hanoi:own";
const GAMES_KEPT = 10;

/** Where a game is stored, and what this tab last knew to be there. */
interface Slot {
  readonly id: string;
  readonly text: string;
  readonly hadMoves: boolean;
}

const slots = new Map<string, Slot>();

/** Every readable game, the latest first. */
export function loadGames(): Game[] {
  return keysWithPrefix(GAME_PREFIX)
    .flatMap((key) => readStored(key, parseSavedGame).value ?? [])
    .sort((a, b) => b.playedAt - a.playedAt);
}

export function loadOwnGame(): Game | undefined {
  const saved = parseSavedGame(readText(OWN_GAME_KEY, "sessionStorage") ?? "");
  return saved.ok ? saved.value : undefined;
}

/** Whether `stored` is the stored copy of `game`, which may have been forked under another id. */
export function isCopyOf(stored: Game, game: Game): boolean {
  return stored.id === (slots.get(game.id)?.id ?? game.id);
}

/** Notes the state in which this tab took a game up, so that another tab's later moves are noticed. */
export function adoptGame(game: Game): void {
  const known = slots.get(game.id);
  const id = known?.id ?? game.id;
  const text = makeSavedGame({ ...game, id }, performance.now());
  if (!known) slots.set(game.id, { id, text, hadMoves: hasMoves(game) });
  writeText(OWN_GAME_KEY, text, "sessionStorage");
}

function prune(): void {
  const games = loadGames();
  // The latest game without moves stays too, for the bare address to resume.
  const stale = [
    ...games.filter(hasMoves).slice(GAMES_KEPT),
    ...games.filter((game) => !hasMoves(game)).slice(1),
  ];
  // However many games are finished after it, the way back to the last unfinished one stays open.
  const unfinished = games.slice(1).find(isUnderWay);
  for (const game of stale) if (game !== unfinished) removeText(GAME_PREFIX + game.id);
}

/** Stores the game, under a new id if another tab has played on in it. */
export function saveGame(game: Game): void {
  const slot = slots.get(game.id);
  const stored = readText(GAME_PREFIX + (slot?.id ?? game.id));
  const overtaken = stored !== undefined && !sameProgress(stored, slot?.text ?? "");
  const id = overtaken ? newId() : (slot?.id ?? game.id);
  const text = makeSavedGame({ ...game, id }, performance.now());
  writeText(OWN_GAME_KEY, text, "sessionStorage");
  const saved = writeText(GAME_PREFIX + id, text);
  if (hasMoves(game)) reportSaving(saved);
  if (!saved) return;
  slots.set(game.id, { id, text, hadMoves: hasMoves(game) });
  if (stored === undefined || overtaken || slot?.hadMoves !== hasMoves(game)) prune();
}
