import { knownPath } from "../engine/solver";
import { range, samePosition, type Move } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import type { LegPath } from "../engine/recurrence";
import type { Path, Solver } from "../engine/solver";
import { readClock, startClock, stopClock, type Clock } from "./clock";
import {
  appendMoves,
  appendRun,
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

export interface Game {
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly timeline: Timeline;
  /** How many of the timeline's moves are on the board. */
  readonly cursor: bigint;
  readonly clock: Clock;
  readonly undos: number;
  readonly assisted: boolean;
  /** The score of the first clear. */
  readonly result?: Score;
  /** When it was last played or opened, in milliseconds since 1970. */
  readonly playedAt: number;
}

export function newId(): string {
  // `randomUUID` exists only on secure origins, and a school may serve the game over plain HTTP.
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

export function newGame(puzzle: Puzzle): Game {
  return {
    id: newId(),
    puzzle,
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

/** A cleared game is under way again once the player has gone back and played on another way. */
export function isUnderWay(game: Game): boolean {
  return hasMoves(game) && !(game.result && endsAtGoal(game));
}

/** Makes a legal move at the cursor, in place of any moves that followed. */
export function withMove(game: Game, move: Move): Game {
  const timeline = appendMoves(truncate(game.timeline, game.cursor), packMove(move));
  return { ...game, timeline, cursor: timeline.length };
}

/** Each move taken back counts as an undo, for as long as the game could set a record. */
export function withCursor(game: Game, cursor: bigint): Game {
  const takesBack = cursor < game.cursor && !game.assisted && !game.result;
  return { ...game, cursor, undos: game.undos + (takesBack ? Number(game.cursor - cursor) : 0) };
}

export function endsAtGoal({ timeline, puzzle }: Game): boolean {
  return samePosition(positionAt(timeline, timeline.length), puzzle.goal);
}

function appendPath(timeline: Timeline, path: Path | LegPath): Timeline {
  if ("leg" in path) return appendRun(timeline, path);
  // A table's path is short, and as plain moves it loads without the table.
  const moves = range(Number(path.length)).map((index) => packMove(path.moveAt(BigInt(index + 1))));
  return appendMoves(timeline, moves.join(""));
}

/** Puts a shortest way to the goal after the cursor, unless one lies there already. */
export function withSolution(game: Game, solver: Solver): Game {
  const { timeline, cursor } = game;
  const path = knownPath(solver, positionAt(timeline, cursor));
  const alreadyThere = timeline.length - cursor === path.length && endsAtGoal(game);
  return {
    ...game,
    assisted: true,
    timeline: alreadyThere ? timeline : appendPath(truncate(timeline, cursor), path),
  };
}

export function withClockRunning(game: Game, now: number): Game {
  return game.result || game.clock.since !== undefined
    ? game
    : { ...game, clock: startClock(game.clock, now) };
}

export function withClockStopped(game: Game, now: number): Game {
  return { ...game, clock: stopClock(game.clock, now) };
}

/** Runs the clock again, if it ever ran. */
export function withClockResumed(game: Game, now: number): Game {
  return game.clock.elapsed > 0 || hasMoves(game) ? withClockRunning(game, now) : game;
}

export function withResult(game: Game, now: number): Game {
  const time = Math.round(readClock(game.clock, now));
  return { ...game, clock: { elapsed: time }, result: { moves: game.cursor, time, undos: game.undos } };
}
