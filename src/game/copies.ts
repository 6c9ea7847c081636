import type { Game } from "./game";
import { packedMoves } from "./timeline";

/** Two windows that both run a game's clock differ a little, and must not correct each other for ever. */
const CLOCK_SLACK_MS = 1000;

/** Of two copies of one game, the finished one wins, or else the one that was played last. */
function overtakes(copy: Game, other: Game): boolean {
  if (!copy.result !== !other.result) return copy.result !== undefined;
  return copy.playedAt > other.playedAt;
}

/** The winner, with the longer time of the two, since thinking counts wherever it was done. Neither clock may run. */
export function mergeCopies(known: Game, found: Game): Game {
  const [winner, loser] = overtakes(found, known) ? [found, known] : [known, found];
  const lacksTime = !winner.result && winner.clock.elapsed < loser.clock.elapsed;
  return lacksTime ? { ...winner, clock: loser.clock } : winner;
}

/** Whether a game should take the place of its stored copy. */
export function isNews(game: Game, stored: Game | undefined): boolean {
  if (!stored || overtakes(game, stored)) return true;
  const slack = game.clock.since === undefined ? 0 : CLOCK_SLACK_MS;
  return !overtakes(stored, game) && game.clock.elapsed > stored.clock.elapsed + slack;
}

/** What a backup's game adds to its copy here, if anything. One that went another way in each place becomes two. */
function newsIn(game: Game, here: readonly Game[]): Game | undefined {
  const known = here.find(({ id }) => id === game.id);
  if (!known) return game;
  const [later, earlier] = overtakes(game, known) ? [game, known] : [known, game];
  if (packedMoves(later.timeline).startsWith(packedMoves(earlier.timeline)))
    return later === game ? game : undefined;
  const id = `${game.id}-${game.playedAt}`;
  return here.some((other) => other.id === id) ? undefined : { ...game, id };
}

export function gamesToImport(backup: readonly Game[], here: readonly Game[]): Game[] {
  return backup.flatMap((game) => newsIn(game, here) ?? []).map((game) => ({ ...game, imported: true }));
}
