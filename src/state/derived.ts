import { knownOptimum } from "../engine/optimum";
import { stacks, type Disk, type Position } from "../engine/position";
import type { Solver } from "../engine/solver";
import { adviceAt, objectionTo, type Advice } from "../game/advice";
import { isAtGoal, positionOf, type Score } from "../game/game";
import { starsFor } from "../game/stars";
import { moveAt, positionAt } from "../game/timeline";
import { isCoached, isSecret, isWatching, solverOf } from "./queries";
import type { State } from "./state";

/** The state, and what follows from it. */
export interface Derived extends State {
  readonly position: Position;
  /** Each peg's disks, from the bottom up. */
  readonly pegs: readonly (readonly Disk[])[];
  readonly moveCount: bigint;
  /** Whether the cursor's position is the goal. */
  readonly cleared: boolean;
  /** Both are missing while a table that they need is. */
  readonly minMoves: bigint | undefined;
  readonly solver: Solver | undefined;
  /** From the coach, or after Hint. */
  readonly advice?: Advice;
}

function positionFields({ game }: State): Pick<Derived, "position" | "pegs" | "moveCount" | "cleared"> {
  const position = positionOf(game);
  return {
    position,
    pegs: stacks(position, game.puzzle.pegs),
    moveCount: game.cursor,
    cleared: isAtGoal(game),
  };
}

function solverFields({ game: { puzzle }, table }: State): Pick<Derived, "solver" | "minMoves"> {
  const solver = solverOf(puzzle, table);
  return { solver, minMoves: solver?.pathFrom(puzzle.start)?.length ?? knownOptimum(puzzle) };
}

function withBoardFields(state: State, before?: Derived): Derived {
  if (before?.game.puzzle !== state.game.puzzle)
    return { ...state, ...positionFields(state), ...solverFields(state) };
  const moved = before.game.timeline !== state.game.timeline || before.game.cursor !== state.game.cursor;
  return {
    ...before,
    ...state,
    ...(moved && positionFields(state)),
    ...(before.table !== state.table && solverFields(state)),
  };
}

function adviserOf(state: State): "hint" | "coach" | undefined {
  if (isWatching(state)) return undefined;
  return state.hint ? "hint" : isCoached(state) ? "coach" : undefined;
}

/** The coach first answers a wasted move. A hint always looks ahead. */
function adviceFor(state: Derived): Advice | undefined {
  const { solver, position, cleared } = state;
  const { timeline, cursor } = state.game;
  const adviser = adviserOf(state);
  if (!adviser || !solver || cleared) return undefined;
  const objection =
    adviser === "coach" && cursor > 0n
      ? objectionTo(moveAt(timeline, cursor), positionAt(timeline, cursor - 1n), solver)
      : undefined;
  return objection ?? adviceAt(position, solver);
}

/** A field whose sources are as they were `before` keeps its identity, so that nothing redraws for it. */
export function derive(state: State, before?: Derived): Derived {
  const next = withBoardFields(state, before);
  const sameAdvice =
    before?.position === next.position &&
    before.solver === next.solver &&
    adviserOf(before) === adviserOf(next);
  return sameAdvice ? next : { ...next, advice: adviceFor(next) };
}

export function optimumShown(state: Derived): bigint | undefined {
  return isSecret(state) ? undefined : state.minMoves;
}

/** The result of the player's game, while the board shows its end. Stepping through the program is no win. */
export function clearShown({ cleared, game, message }: Derived): Score | undefined {
  return cleared && message.kind !== "stepped" ? game.result : undefined;
}

/** Whether the clear on the board has just happened, and is not only being looked at again. */
export function isJustCleared(state: Derived): boolean {
  return state.justCleared === true && clearShown(state) !== undefined;
}

/** Whether the coach had a hand in the game on the board. */
export function isLesson(state: State): boolean {
  return state.game.assisted && isCoached(state);
}

/** What the clear on the board has earned, unless that is not known, or would tell the secret. */
export function starsShown(state: Derived): number | undefined {
  const { game, minMoves, cleared } = state;
  if (!cleared || !game.result || isSecret(state)) return undefined;
  if (game.assisted) return 0;
  return minMoves === undefined ? undefined : starsFor(game.result.moves, minMoves);
}
