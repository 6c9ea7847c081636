import { towerPeg } from "../engine/position";
import { nothingToSolve, withDiskCount, type Puzzle } from "../engine/puzzle";
import { parseDisks } from "../formats/puzzle";
import {
  endsAtGoal,
  hasMoves,
  isUnderWay,
  newGame,
  withClockResumed,
  withClockStopped,
  type Game,
} from "../game/game";
import type { Message } from "../i18n/message";
import { adoptGame, isCopyOf, loadGames, saveGame } from "./savedGames";
import { setGame } from "./setGame";
import { watchSolver, type Solving, type Watch } from "./solvers";
import { getState, isSecret, isTrying, say, setState, solverState, type ListView, type State } from "./state";

let solverWatch: Watch | undefined;

function onSolving(solving: Solving): void {
  const { game, whenSolverReady } = getState();
  if (solving.status === "building") setState({ solving });
  else if (solving.status === "failed") say({ kind: "no-table" }, { solving, whenSolverReady: undefined });
  else {
    setState({ ...solverState(game, solving), whenSolverReady: undefined });
    whenSolverReady?.();
  }
}

function openingMessage(game: Game, solving: Solving): Message {
  const { puzzle, cursor } = game;
  if (nothingToSolve(puzzle)) return { kind: "nothing-to-solve" };
  if (solving.status === "failed") return { kind: "no-table" };
  if (cursor > 0n) return { kind: "resumed", cursor };
  return { kind: "rules", rules: puzzle.rules, goal: towerPeg(puzzle.goal) };
}

/** Puts a game on the board with its own solver. */
function mount(game: Game, changes: Partial<State>, message?: Message): void {
  // The new watch begins before the old one ends, so that a table that both need is kept.
  const old = solverWatch;
  // A new function each time, since a table tells its watchers apart by them.
  solverWatch = watchSolver(game.puzzle, (solving) => onSolving(solving));
  old?.stop();
  const { solving } = solverWatch;
  setGame(game, message ?? openingMessage(game, solving), {
    ...solverState(game, solving),
    retry: undefined,
    list: undefined,
    ...changes,
  });
}

/** Stops and stores the player's own game, which is about to leave the board. */
function parkOwnGame(): Game {
  const state = getState();
  const { game, list, retry } = state;
  if (list) return list.ownGame;
  const parked = withClockStopped(retry && isTrying(state) ? retry.game : game, performance.now());
  if (hasMoves(parked)) saveGame(parked);
  return parked;
}

export function previousAmong(games: readonly Game[], game: Game): Game | undefined {
  return games.find((stored) => isUnderWay(stored) && !isCopyOf(stored, game));
}

export function openGame(game: Game, previous: Game | undefined): void {
  adoptGame(game);
  mount(document.hidden ? game : withClockResumed(game, performance.now()), { previous });
}

/** Whether a game that the solver may have finished would tell the secret optimum. */
export function tellsSecret(game: Game): boolean {
  return isSecret(getState()) && game.assisted && game.result !== undefined && endsAtGoal(game);
}

export function switchGame(game: Game): void {
  const left = parkOwnGame();
  const { previous } = getState();
  if (isUnderWay(left) && left.id !== game.id) openGame(game, left);
  else openGame(game, previous?.id === game.id ? previousAmong(loadGames(), game) : previous);
}

export function startPuzzle(puzzle: Puzzle): void {
  switchGame(newGame(puzzle));
}

export function restart(): void {
  const { game, list } = getState();
  if (list) setGame({ ...game, cursor: 0n }, { kind: "jumped", cursor: 0n });
  else startPuzzle(game.puzzle);
}

/** Starts a game with the typed count, or says what is wrong with it. Whether it started. */
export function setDiskCount(typed: string): boolean {
  const { puzzle } = getState().game;
  const disks = parseDisks(typed, puzzle);
  if (disks.ok) startPuzzle(withDiskCount(puzzle, disks.value));
  else say({ kind: "bad-setting", fault: disks.fault });
  return disks.ok;
}

export function backToPrevious(): void {
  const { previous } = getState();
  if (previous) switchGame(previous);
}

/** Shows a checked list, which is neither playable nor saved. */
export function openList(game: Game, fault: ListView["fault"]): void {
  mount(game, { list: { ownGame: parkOwnGame(), fault } }, { kind: "read-only" });
}

export function closeList(): void {
  const { list } = getState();
  if (list) switchGame(list.ownGame);
}
