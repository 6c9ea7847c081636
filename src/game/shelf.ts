import { samePuzzle } from "../engine/puzzle";
import type { Game, Subject } from "./game";
import { packedMoves } from "./timeline";

/** Games that are not on the board, the latest first. */
export type Shelf = readonly Game[];

const LATEST_KEPT = 30;
const LONGEST_KEPT = 70;

/** The moves that a second try took over from its origin are not its own. */
const inherited = ({ origin }: Game): bigint => (origin ? origin.move - 1n : 0n);
const effort = (game: Game): number => packedMoves(game.timeline).length - Number(inherited(game));

export function wasPlayed(game: Game): boolean {
  return game.timeline.length > inherited(game);
}

export function isUnderWay(game: Game): boolean {
  return wasPlayed(game) && !game.result;
}

export function sameSubject(a: Subject, b: Subject): boolean {
  return a.daily === b.daily && samePuzzle(a.puzzle, b.puzzle);
}

/** Second tries aside. */
export function latestOf(shelf: Shelf, subject: Subject): Game | undefined {
  return shelf.find((game) => wasPlayed(game) && !game.origin && sameSubject(game, subject));
}

/** Only the latest game counts, so a clear or a Restart also ends the tries before it. */
export function gameToResume(shelf: Shelf, subject: Subject): Game | undefined {
  const latest = latestOf(shelf, subject);
  return latest?.result || latest?.givenUp ? undefined : latest;
}

/** Of two copies of one game: the finished one, or else the one that was played last. */
export function laterCopy(known: Game, other: Game | undefined): Game {
  if (!other) return known;
  if (!known.result !== !other.result) return known.result ? known : other;
  return other.playedAt > known.playedAt ? other : known;
}

export function merged(shelf: Shelf, games: readonly Game[]): Shelf {
  const byId = new Map<string, Game>();
  for (const game of [...shelf, ...games]) byId.set(game.id, laterCopy(byId.get(game.id) ?? game, game));
  return [...byId.values()].sort((a, b) => b.playedAt - a.playedAt);
}

/** What a backup adds to the games `here`. One that went another way in each place becomes two games. */
export function newsAmong(games: readonly Game[], here: Shelf): Game[] {
  const ours = (id: string): Game | undefined => here.find((game) => game.id === id);
  return games.flatMap((game) => {
    const known = ours(game.id);
    if (!known) return game;
    const [later, earlier] = laterCopy(known, game) === game ? [game, known] : [known, game];
    if (packedMoves(later.timeline).startsWith(packedMoves(earlier.timeline)))
      return later === game ? game : [];
    const id = `${game.id}-${game.playedAt}`;
    return ours(id) ? [] : { ...game, id };
  });
}

/** The latest games and the longest unfinished ones, with the games that those and `current` depend on. */
export function pruned(shelf: Shelf, current: Game): Shelf {
  const played = shelf.filter(wasPlayed);
  const longest = played.filter(isUnderWay).sort((a, b) => effort(b) - effort(a));
  const wanted = [current, ...played.slice(0, LATEST_KEPT), ...longest.slice(0, LONGEST_KEPT)];
  const kept = new Set(wanted.flatMap((game) => [game.id, game.origin?.id, latestOf(shelf, game)?.id]));
  return shelf.filter(({ id }) => kept.has(id));
}
