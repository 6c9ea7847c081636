import { nothingToSolve } from "../engine/puzzle";
import { readClock } from "../game/clock";
import { endsAtGoal, hasMoves, withResult, type Game } from "../game/game";
import type { Show } from "../game/settings";
import { truncate } from "../game/timeline";
import type { Clear, Message } from "../i18n/message";
import { saveScore } from "./records";
import { boardState, getState, isSecret, setState, type State } from "./state";

/** Coaching is help, and a solver's run that lies ahead would give a secret optimum away. */
function fitToMode(game: Game, show: Show): Game {
  if (game.result || !hasMoves(game)) return game;
  if (show === "coach") return { ...game, assisted: true };
  if (show === "none" && game.assisted && endsAtGoal(game))
    return { ...game, timeline: truncate(game.timeline, game.cursor) };
  return game;
}

/** The facts of the clear on the board, if the player's game stands at its goal. */
export function clearOf(state: State): Clear | undefined {
  const { game, cleared, list, minMoves, newRecord } = state;
  if (!cleared || list || nothingToSolve(game.puzzle)) return undefined;
  return {
    moves: game.cursor,
    time: readClock(game.clock, performance.now()),
    optimum: isSecret(state) ? undefined : minMoves,
    assisted: game.assisted,
    record: newRecord,
  };
}

/**
 * The one way that a game reaches the board. It ends whatever was in progress (a held disk, a hint,
 * playback) unless `changes` says otherwise, and it notices the clear.
 */
export function setGame(next: Game, message: Message, changes?: Partial<State>): void {
  const { list, settings } = { ...getState(), ...changes };
  const board = boardState(next, getState());
  const playedAt = Math.max(Date.now(), getState().game.playedAt + 1);
  const fitted = { ...(list ? next : fitToMode(next, settings.show)), playedAt };
  const firstClear = board.cleared && !list && hasMoves(fitted) && !fitted.result;
  const game = firstClear ? withResult(fitted, performance.now()) : fitted;
  // Saving a score may raise a notice of its own, so the old one goes first.
  if (getState().notice) setState({ notice: undefined });
  const newRecord =
    firstClear && game.result && !game.assisted ? saveScore(game.puzzle, game.result) : undefined;

  const state: State = {
    ...getState(),
    ...board,
    game,
    newRecord,
    held: undefined,
    playing: false,
    whenSolverReady: undefined,
    arrow: list?.fault?.cursor === game.cursor ? list.fault.arrow : undefined,
    ...changes,
  };
  const clear = clearOf(state);
  setState({ ...state, message: clear ? { kind: "cleared", ...clear } : message });
}
