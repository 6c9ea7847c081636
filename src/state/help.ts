import { samePosition } from "../engine/position";
import { recurrenceSolver } from "../engine/recurrence";
import type { Solver } from "../engine/solver";
import { positionOf, withSolution, type Game } from "../game/game";
import { firstCall, programProgress } from "../game/recursion";
import { inherited } from "../game/shelf";
import { packedMoves, positionAt, truncate } from "../game/timeline";
import { readyToChange, secondTry, update } from "./board";
import type { Stamp } from "./events";
import { play, seek } from "./history";
import { canHelp, isSecret, isWatching, solverOf } from "./queries";
import type { Help, State, Table } from "./state";

/** Marks an unfinished game as assisted, for good. */
export function markAssisted(state: State, at: Stamp): State {
  const { game, message } = state;
  return game.result || isWatching(state) ? state : update(state, { ...game, assisted: true }, message, at);
}

function lastKnown({ timeline, cursor }: Game, solver: Solver): bigint {
  let count = cursor;
  while (count > 0n && !solver.pathFrom(positionAt(timeline, count))) count--;
  return count;
}

/** Gives help now, or as soon as the table is there. */
export function askFor(state: State, help: Help, at: Stamp): State {
  if (!canHelp(state)) return state;
  const { game, table, held } = state;
  const solver = solverOf(game.puzzle, table);
  if (table?.status === "failed") return { ...state, message: { kind: "no-table" } };
  if (!solver) return { ...state, awaited: help, message: { kind: "waiting" } };

  const helped = markAssisted(readyToChange(state, at), at);
  const path = solver.pathFrom(positionOf(game));
  if (!path) return { ...helped, message: { kind: "best-unknown", lastKnown: lastKnown(game, solver) } };
  if (help === "solve") return play({ ...helped, game: withSolution(helped.game, path) }, at);
  const hint = path.moveAt(1n);
  return { ...helped, hint, held: held?.disk === hint.disk ? held : undefined, message: { kind: "hinted" } };
}

export function tableChanged(state: State, table: Table, at: Stamp): State {
  const next = { ...state, table };
  if (table.status === "failed") return { ...next, awaited: undefined, message: { kind: "no-table" } };
  return table.status === "ready" && state.awaited ? askFor(next, state.awaited, at) : next;
}

/** Whether any of the moves were made by hand in this very game. */
function isHandMade(game: Game): boolean {
  return packedMoves(game.timeline).length > packedMoves(truncate(game.timeline, inherited(game))).length;
}

function stepTo(state: State, cursor: bigint, at: Stamp): State {
  return { ...seek(state, cursor, at), message: { kind: "stepped", cursor } };
}

/** Shows the position after `done` moves of the textbook program, and leaves the player's own moves as they are. */
export function stepRecursion(state: State, done: bigint, at: Stamp): State {
  const { game } = state;
  const { puzzle, timeline, cursor } = game;
  const root = firstCall(puzzle);
  if (!root || isSecret(state)) return state;
  const solver = recurrenceSolver(puzzle.rules, puzzle.goal);
  const here = programProgress(root, positionOf(game));
  const goesOn = here !== undefined && done >= here;
  // The program goes on from the position on the board, or else begins again.
  const [from, target] = goesOn ? [cursor, cursor + done - here] : [0n, done];

  const wanted = solver.pathFrom(puzzle.start).positionAfter(done);
  const isOnTimeline = target <= timeline.length && samePosition(positionAt(timeline, target), wanted);
  if (isOnTimeline && (goesOn || isWatching(state) || !isHandMade(game))) return stepTo(state, target, at);
  if (isWatching(state)) return { ...state, message: { kind: "read-only" } };

  const own = from === timeline.length ? readyToChange(state, at) : secondTry(state, from, at);
  return stepTo({ ...own, game: withSolution(own.game, solver.pathFrom(positionOf(own.game))) }, target, at);
}
