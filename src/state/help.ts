import { samePosition } from "../engine/position";
import { recurrenceSolver } from "../engine/recurrence";
import type { Solver } from "../engine/solver";
import { positionOf, withSolution, type Game } from "../game/game";
import { firstCall, programProgress } from "../game/recursion";
import { positionAt } from "../game/timeline";
import { changeable, secondTry, update } from "./board";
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

  const helped = markAssisted(changeable(state, at), at);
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

/** Shows the position after `done` moves of the textbook program, changing the game as little as it can. */
export function runRecursion(state: State, done: bigint, at: Stamp): State {
  const { puzzle, timeline, cursor } = state.game;
  const root = firstCall(puzzle);
  if (!root || isSecret(state)) return state;
  const solver = recurrenceSolver(puzzle.rules, puzzle.goal);
  const wanted = solver.pathFrom(puzzle.start).positionAfter(done);
  const here = programProgress(root, positionOf(state.game));
  const ahead = here === undefined ? -1n : done - here;
  const known = [cursor + ahead, done].find(
    (count) => count >= 0n && count <= timeline.length && samePosition(positionAt(timeline, count), wanted),
  );
  if (known !== undefined) return seek(state, known, at);
  if (isWatching(state)) return { ...state, message: { kind: "read-only" } };

  // The player's own moves are never overwritten: the program goes on after them, or in a copy.
  const from = ahead > 0n ? cursor : 0n;
  const own = from === timeline.length ? changeable(state, at) : secondTry(state, from, at);
  const game = withSolution(own.game, solver.pathFrom(positionOf(own.game)));
  return seek({ ...own, game }, ahead > 0n ? cursor + ahead : done, at);
}
