import { knownOptimum } from "../engine/optimum";
import { samePosition, stacks, type Disk, type Position } from "../engine/position";
import type { Solver } from "../engine/solver";
import { positionOf, type Score } from "../game/game";
import { starsFor } from "../game/stars";
import { isSecret, solverOf } from "./queries";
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
}

function positionFields({ game }: State): Pick<Derived, "position" | "pegs" | "moveCount" | "cleared"> {
  const position = positionOf(game);
  const { pegs, goal } = game.puzzle;
  return {
    position,
    pegs: stacks(position, pegs),
    moveCount: game.cursor,
    cleared: samePosition(position, goal),
  };
}

function solverFields({ game: { puzzle }, table }: State): Pick<Derived, "solver" | "minMoves"> {
  const solver = solverOf(puzzle, table);
  return { solver, minMoves: solver?.pathFrom(puzzle.start)?.length ?? knownOptimum(puzzle) };
}

/** A field whose sources are as they were `before` keeps its identity, so that nothing redraws for it. */
export function derive(state: State, before?: Derived): Derived {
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

export function optimumShown(state: Derived): bigint | undefined {
  return isSecret(state) ? undefined : state.minMoves;
}

/** The result of the player's game, while the board shows its end. */
export function clearShown({ cleared, game }: Derived): Score | undefined {
  return cleared ? game.result : undefined;
}

/** What the clear on the board has earned, unless that is not known, or would tell the secret. */
export function starsShown(state: Derived): number | undefined {
  const { game, minMoves, cleared } = state;
  if (!cleared || !game.result || isSecret(state)) return undefined;
  if (game.assisted) return 0;
  return minMoves === undefined ? undefined : starsFor(game.result.moves, minMoves);
}
