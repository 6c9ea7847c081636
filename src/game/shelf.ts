import { samePuzzle } from "../engine/puzzle";
import { mergeCopies } from "./copies";
import type { Game, Subject } from "./game";
import { packedMoves } from "./timeline";

/** Games that are not on the board, the latest first. */
export type Shelf = readonly Game[];

const LATEST_KEPT = 30;
const LONGEST_KEPT = 70;

/** The moves that a second try took over from its origin are not its own. */
export const inherited = ({ origin }: Game): bigint => (origin ? origin.move - 1n : 0n);
const effort = (game: Game): number => packedMoves(game.timeline).length - Number(inherited(game));

export function wasPlayed(game: Game): boolean {
  return game.timeline.length > inherited(game);
}

export function isUnderWay(game: Game): boolean {
  return wasPlayed(game) && !game.result;
}

/** A puzzle of the day goes by its date alone. */
export function sameSubject(a: Subject, b: Subject): boolean {
  return a.daily === b.daily && (a.daily !== undefined || samePuzzle(a.puzzle, b.puzzle));
}

/** Second tries aside. */
function latestOf(shelf: Shelf, subject: Subject): Game | undefined {
  return shelf.find((game) => wasPlayed(game) && !game.origin && sameSubject(game, subject));
}

/** Only the latest game counts, so a clear or a Restart also ends the tries before it. */
export function gameToResume(shelf: Shelf, subject: Subject): Game | undefined {
  const latest = latestOf(shelf, subject);
  return latest?.result || latest?.givenUp ? undefined : latest;
}

/** Whether a game of the subject was played to its end, or given up. */
export function wasTried(shelf: Shelf, subject: Subject): boolean {
  return shelf.some((game) => wasPlayed(game) && (game.result ?? game.givenUp) && sameSubject(game, subject));
}

/** The latest unaided clear, whose result can be looked at again. */
export function latestClearOf(shelf: Shelf, subject: Subject): Game | undefined {
  return shelf.find((game) => game.result && !game.assisted && sameSubject(game, subject));
}

export function merged(shelf: Shelf, games: readonly Game[]): Shelf {
  const byId = new Map(shelf.map((game) => [game.id, game]));
  for (const game of games) byId.set(game.id, mergeCopies(byId.get(game.id) ?? game, game));
  return [...byId.values()].sort((a, b) => b.playedAt - a.playedAt);
}

/** The latest games and the longest unfinished ones, with the games that those and `current` depend on. */
export function pruned(shelf: Shelf, current: Game): Shelf {
  const imported = shelf.filter((game) => game.imported);
  const played = shelf.filter((game) => !game.imported && wasPlayed(game));
  const longest = played.filter(isUnderWay).sort((a, b) => effort(b) - effort(a));
  const wanted = [current, ...imported, ...played.slice(0, LATEST_KEPT), ...longest.slice(0, LONGEST_KEPT)];
  const kept = new Set(
    wanted.flatMap((game) => [
      game.id,
      game.origin?.id,
      latestOf(shelf, game)?.id,
      game.daily && latestClearOf(shelf, game)?.id,
    ]),
  );
  return shelf.filter(({ id }) => kept.has(id));
}
