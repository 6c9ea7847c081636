import { create } from "zustand";
import { stacks, samePosition, type Disk, type Move, type Peg, type Position } from "../engine/position";
import { DEFAULT_DISKS, towerPuzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";
import type { LinkSettings } from "../formats/link";
import { newGame, type Game } from "../game/game";
import type { NewRecord } from "../game/records";
import { DEFAULT_SETTINGS, type Settings } from "../game/settings";
import { positionAt } from "../game/timeline";
import type { Message } from "../i18n/message";
import type { Solving } from "./solvers";

export const PANELS = ["moves", "recursion", "map", "check"] as const;
export type Panel = (typeof PANELS)[number];

export const DIALOGS = ["puzzle", "records", "settings", "keys"] as const;
export type DialogName = (typeof DIALOGS)[number];

export interface Held {
  readonly peg: Peg;
  readonly disk: Disk;
  readonly dragged: boolean;
}

/** A move that a feature wants drawn on the board. */
export interface Arrow extends Move {
  readonly tone: "hint" | "fault";
}

/** A call of the recursion: it moves disks 1 to `disks`. */
export interface Roles extends Move {
  readonly disks: number;
  readonly via: Peg;
}

/** A checked list is on the board, and the player's own game waits. */
export interface ListView {
  readonly ownGame: Game;
  /** The list's first bad move, drawn while the cursor stands before it. */
  readonly fault?: { readonly cursor: bigint; readonly arrow: Arrow };
}

/** The player is looking for a better move than move `number` of `game`. */
export interface Retry {
  readonly game: Game;
  readonly number: bigint;
}

/** What follows from the game. */
export interface BoardState {
  readonly position: Position;
  /** Each peg's disks, from the bottom up. */
  readonly pegs: readonly (readonly Disk[])[];
  readonly moveCount: bigint;

  readonly cleared: boolean;
}

export interface State extends BoardState {
  readonly game: Game;
  readonly solving: Solving;
  /** Unknown until the solver is ready. */
  readonly minMoves: bigint | undefined;
  /** What the player asked for while the table was being built. */
  readonly whenSolverReady?: () => void;
  readonly held?: Held;
  readonly playing: boolean;
  readonly message: Message;
  /** News about storage, told after the message. */
  readonly notice?: Message;
  readonly unsaved: boolean;
  readonly newRecord?: NewRecord;
  /** The last unfinished game that had moves. */
  readonly previous?: Game;
  readonly list?: ListView;
  readonly retry?: Retry;
  readonly arrow?: Arrow;
  readonly roles?: Roles;
  /** The saved settings, with this tab's link laid over them. */
  readonly settings: Settings;
  readonly linkSettings: LinkSettings;
  readonly panel?: Panel;
  /** On a small screen, whether the timeline and the panels are unfolded. */
  readonly sheetOpen: boolean;
  readonly dialog?: DialogName;
}

/** A peg that has not changed keeps the stack it had `before`, so that it is not drawn again. */
export function boardState({ puzzle, timeline, cursor }: Game, before?: BoardState): BoardState {
  const position = positionAt(timeline, cursor);
  return {
    position,
    pegs: stacks(position, puzzle.pegs).map((disks, peg) => {
      const old = before?.pegs[peg];
      return old?.join() === disks.join() ? old : disks;
    }),
    moveCount: cursor,
    cleared: samePosition(position, puzzle.goal),
  };
}

export function solverState({ puzzle }: Game, solving: Solving): Pick<State, "solving" | "minMoves"> {
  return { solving, minMoves: solving.solver?.pathFrom(puzzle.start)?.length };
}

export const useStore = create<State>(() => {
  const game = newGame(towerPuzzle(DEFAULT_DISKS));
  const solving: Solving = { status: "ready", solver: recurrenceSolver(game.puzzle.rules, game.puzzle.goal) };
  return {
    ...boardState(game),
    ...solverState(game, solving),
    game,
    playing: false,
    message: { kind: "rules", rules: game.puzzle.rules, goal: game.puzzle.goal[0] },
    unsaved: false,
    settings: DEFAULT_SETTINGS,
    linkSettings: {},
    sheetOpen: false,
  };
});

export const { getState, setState } = useStore;

export function say(message: Message, changes?: Partial<State>): void {
  setState({ message, notice: undefined, ...changes });
}

/** A second try is neither saved nor kept, until the player goes on past it. */
export function isTrying({ game, retry }: State): boolean {
  return retry !== undefined && retry.game.id !== game.id && game.timeline.length <= retry.number;
}

export function isSecret(state: State): boolean {
  return state.settings.show === "none";
}
