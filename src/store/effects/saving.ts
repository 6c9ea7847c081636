import { makeSavedGame, parseSavedGame } from "../../formats/savedGame";
import { isNews } from "../../game/copies";
import type { Game } from "../../game/game";
import type { Shelf } from "../../game/shelf";
import { allGames, ownGame } from "../../state/queries";
import { keeper } from "../keeper";
import { dispatch, getState, useStore } from "../store";

const stored = keeper<Game>("hanoi:game:", parseSavedGame, (game) => makeSavedGame(game, performance.now()));

export const loadGames = (): Game[] => stored.readAll();

function save(game: Game): void {
  if (isNews(game, stored.read(game.id))) stored.write(game, game.id);
}

/** Stores the games that have changed, and removes those that have left the shelf. */
function saveChanges(games: Shelf, before: Shelf): void {
  const [unchanged, kept] = [new Set(before), new Set(games.map(({ id }) => id))];
  for (const { id } of before) if (!kept.has(id)) stored.remove(id);
  for (const game of games) if (!unchanged.has(game)) save(game);
}

/** Keeps the player's games in storage, and this page in step with the others. */
export function followGames({ saveNow }: { saveNow: boolean }): void {
  let saved = getState();
  if (saveNow) saveChanges(allGames(saved), loadGames());

  useStore.subscribe((state, earlier) => {
    // Playback changes the game in every frame, so it is saved as it begins and as it ends.
    if (state.playing && earlier.playing) return;
    // A pick-up only starts the clock, and the move that follows is saved.
    if (state.held && !earlier.held) return;
    const before = saved;
    saved = state;
    if (state.shelf !== before.shelf) saveChanges(allGames(state), allGames(before));
    else if (ownGame(state) !== ownGame(before)) save(ownGame(state));
  });

  stored.listen((changes, inOtherTab) => {
    const games = [...changes.values()].filter((game) => game !== undefined);
    dispatch({ kind: "found", games, inOtherTab });
  });
}
