import { range, samePosition, type Move, type Position } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import type { LegPath } from "../engine/recurrence";
import type { Path } from "../engine/solver";
import { readClock, startClock, stopClock, type Clock } from "./clock";
import type { Day } from "./day";
import {
  appendMoves,
  appendLeg,
  emptyTimeline,
  packMove,
  positionAt,
  truncate,
  type Timeline,
} from "./timeline";

export interface Score {
  readonly moves: bigint;
  /** In milliseconds. */
  readonly time: number;
  readonly undos: number;
}

/** Its time is 0 if the link gave none. */
export type Rival = Pick<Score, "moves" | "time">;

/** What a game is of: a puzzle, with its date if it is a puzzle of the day. */
export interface Subject {
  readonly puzzle: Puzzle;
  readonly daily?: Day;
}

/** An unaided clear. Records, stars and streaks are all worked out from these. */
export interface Run extends Subject, Score {
  readonly id: string;
  /** In milliseconds since 1970; 0 for a record of version 1, which kept no dates. */
  readonly clearedAt: number;
  /** Of a puzzle of the day: the player's own date when they first took it up. */
  readonly begunOn?: Day;
}

export interface Game extends Subject {
  readonly id: string;
  readonly timeline: Timeline;
  /** How many of the timeline's moves are on the board. */
  readonly cursor: bigint;
  /** While the player only looks back, how far they had got. */
  readonly furthest?: bigint;
  readonly clock: Clock;
  readonly undos: number;
  /** Whether it can set no record: it was helped, or it is a second try. */
  readonly assisted: boolean;
  /** Whether the coach is on in this game, whatever the setting. Without it, the setting decides. */
  readonly coached?: boolean;
  /** The shared run that the player set out to beat. */
  readonly rival?: Rival;
  /** Left with Restart, so that it comes back only when it is asked for. */
  readonly givenUp?: boolean;
  /** Of a second try: the game that it left, and the number of the move that it makes anew. */
  readonly origin?: { readonly id: string; readonly move: bigint };
  /** The score of the clear. From then on only the cursor moves. */
  readonly result?: Score;
  /** Orders games and their copies. It is near the time of the last change, but never goes back, so it is no date. */
  readonly playedAt: number;
  /** Of a puzzle of the day: the player's own date when they first took it up. */
  readonly begunOn?: Day;
  /** From a backup, and so outside the limits on how many are kept, until it is opened. */
  readonly imported?: boolean;
}

export function newGame({ puzzle, daily }: Subject, id: string): Game {
  return {
    id,
    puzzle,
    daily,
    timeline: emptyTimeline(puzzle.start),
    cursor: 0n,
    clock: { elapsed: 0 },
    undos: 0,
    assisted: false,
    playedAt: 0,
  };
}

export function hasMoves(game: Game): boolean {
  return game.timeline.length > 0n;
}

/** A game never changes, and many parts of the window ask about the same one. */
const positions = new WeakMap<Game, Position>();

export function positionOf(game: Game): Position {
  const position = positions.get(game) ?? positionAt(game.timeline, game.cursor);
  positions.set(game, position);
  return position;
}

export function isAtGoal(game: Game): boolean {
  return samePosition(positionOf(game), game.puzzle.goal);
}

/** How many of the timeline's moves the player has made, and not taken back. */
export function reachedIn({ cursor, furthest = 0n }: Game): bigint {
  return furthest > cursor ? furthest : cursor;
}

/** Shows another move on the board, and takes none back. */
export function withCursor(game: Game, cursor: bigint): Game {
  const reached = reachedIn(game);
  return { ...game, cursor, furthest: cursor < reached ? reached : undefined };
}

/** Takes back the moves after `cursor`. Each counts as an undo, for as long as the game could set a record. */
export function withUndoTo(game: Game, cursor: bigint): Game {
  const undos = game.assisted || game.result ? 0 : Number(reachedIn(game) - cursor);
  return { ...game, cursor, furthest: undefined, undos: game.undos + undos };
}

/** Makes a legal move at the cursor, in place of any moves that followed. */
export function withMove(game: Game, move: Move): Game {
  const timeline = appendMoves(truncate(game.timeline, game.cursor), packMove(move));
  return { ...withUndoTo(game, game.cursor), timeline, cursor: timeline.length };
}

export function endsAtGoal(game: Game): boolean {
  return isAtGoal({ ...game, cursor: game.timeline.length });
}

function appendPath(timeline: Timeline, path: Path | LegPath): Timeline {
  if ("leg" in path) return appendLeg(timeline, path.leg);
  // With more pegs a path is short, and as plain moves it loads without a table.
  const moves = range(Number(path.length)).map((index) => packMove(path.moveAt(BigInt(index + 1))));
  return appendMoves(timeline, moves.join(""));
}

/** Puts a shortest path after the cursor, unless one lies there already. */
export function withSolution(game: Game, path: Path): Game {
  const { timeline, cursor } = game;
  const alreadyThere = timeline.length - cursor === path.length && endsAtGoal(game);
  return {
    ...game,
    assisted: true,
    furthest: alreadyThere ? game.furthest : undefined,
    timeline: alreadyThere ? timeline : appendPath(truncate(timeline, cursor), path),
  };
}

export function withClockRunning(game: Game, now: number): Game {
  return game.result || game.clock.since !== undefined
    ? game
    : { ...game, clock: startClock(game.clock, now) };
}

export function withClockStopped(game: Game, now: number): Game {
  return game.clock.since === undefined ? game : { ...game, clock: stopClock(game.clock, now) };
}

/** Runs the clock again, if it ever ran. */
export function withClockResumed(game: Game, now: number): Game {
  return game.clock.elapsed > 0 || hasMoves(game) ? withClockRunning(game, now) : game;
}

export function withResult(game: Game, now: number): Game {
  const time = Math.round(readClock(game.clock, now));
  return { ...game, clock: { elapsed: time }, result: { moves: game.cursor, time, undos: game.undos } };
}

/** A game's id is not enough for its run, since a backup lets two browsers each finish it. */
export function runIdOf({ id }: Pick<Game, "id">, result: Score): string {
  return `${id}-${result.time}`;
}

export function runOf(game: Game, clearedAt: number): Run | undefined {
  const { puzzle, daily, begunOn, assisted, result } = game;
  if (!result || assisted) return undefined;
  return { id: runIdOf(game, result), clearedAt, puzzle, daily, begunOn, ...result };
}
