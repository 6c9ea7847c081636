import { solverWithoutTable } from "../engine/optimum";
import { samePosition, towerPeg, type Peg } from "../engine/position";
import type { Puzzle } from "../engine/puzzle";
import type { Solver } from "../engine/solver";
import { tableSolver } from "../engine/table";
import { endsAtGoal, hasMoves, isAtGoal, positionOf, reachedIn, type Game } from "../game/game";
import { paceAt, type Pace } from "../game/pace";
import { isJudge, type Panel } from "../game/settings";
import { gameToResume, isUnderWay, sameSubject, wasPlayed, type Shelf } from "../game/shelf";
import type { Fault, State, Table } from "./state";

export function isWatching({ mode }: State): boolean {
  return mode.kind === "watching";
}

export function isShowingTrick({ mode }: State): boolean {
  return mode.kind === "watching" && mode.source === "trick";
}

/** The player's game, on the board or waiting. */
export function ownGame({ mode, game }: State): Game {
  return mode.kind === "watching" ? mode.own : game;
}

/** The player's game, and then the others, the latest first. */
export function allGames(state: State): Shelf {
  return [ownGame(state), ...state.shelf];
}

/** Whether the disks may be moved by hand. */
export function isPlayable(state: State): boolean {
  return !isWatching(state) && !isAtGoal(state.game);
}

export function isSecret({ settings }: State): boolean {
  return settings.show === "none";
}

/** Whether the game holds what may be the solver's way, and so the optimum. */
export function tellsSecret(state: State, game: Game): boolean {
  return isSecret(state) && game.assisted && endsAtGoal(game);
}

export function offersPanel(state: State, panel: Panel): boolean {
  // Python is far too large for the one file.
  if (panel === "code" && import.meta.env.MODE === "one-file") return false;
  return !isSecret(state) || !isJudge(panel);
}

/** The puzzle that a link has set as the task in this panel. */
export function taskOf(state: State, panel: Panel): Puzzle | undefined {
  return state.task === panel ? ownGame(state).puzzle : undefined;
}

/** The panel that this tab's link has opened, and that its address goes on naming. */
export function linkedPanel({ task, lesson }: State): Panel | undefined {
  return lesson ? "recursion" : task;
}

export function canHelp(state: State): boolean {
  return (isPlayable(state) || isShowingTrick(state)) && !isSecret(state);
}

export function isCoached(state: State): boolean {
  return !isSecret(state) && (state.game.coached ?? state.settings.show === "coach");
}

export function showsLesson(state: State): boolean {
  return state.lesson === true && !isSecret(state);
}

/** Whether a panel may show what would spoil the puzzle. */
export function spoilersShown(state: State): boolean {
  const { game } = state;
  const mayBeTold = game.assisted || game.result !== undefined || isWatching(state);
  return showsLesson(state) || (mayBeTold && !isSecret(state));
}

/** How many moves the game on the board consists of. Those that were taken back only wait for Redo. */
export function playedLength(state: State): bigint {
  const { game, playing } = state;
  return game.result || isWatching(state) || playing ? game.timeline.length : reachedIn(game);
}

/** Whether an unfinished game shows an earlier move than the player had got to. */
export function isLookingBack(state: State): boolean {
  const { game } = state;
  return !game.result && !isWatching(state) && game.cursor < reachedIn(game);
}

/** Whether a finished game stands still at an earlier move, with no panel that explains why. */
export function hasLeftClear({ game, playing, panel }: State): boolean {
  return game.result !== undefined && game.cursor < game.result.moves && !playing && !panel;
}

/** The timeline is for looking back, so ordinary play has none. */
export function needsTimeline(state: State): boolean {
  const { game, panel } = state;
  if (panel) return true;
  if (isWatching(state)) return !isShowingTrick(state);
  const isSolving = game.cursor < game.timeline.length && endsAtGoal(game);
  return game.result !== undefined || isSolving || isLookingBack(state) || state.playing;
}

/** Missing while a table is. */
export function solverOf(puzzle: Puzzle, table: Table | undefined): Solver | undefined {
  if (!table) return solverWithoutTable(puzzle);
  return table.status === "ready" ? tableSolver(puzzle, table.distances) : undefined;
}

export function paceOf({ mode, settings, game }: State): Pace {
  return (mode.kind === "watching" && mode.pace) || paceAt(settings.speed, game.timeline.length);
}

/** The watched list's bad move, if it is the next. */
export function faultAhead({ mode, game }: State): Fault | undefined {
  return mode.kind === "watching" ? mode.faults?.find(({ cursor }) => cursor === game.cursor) : undefined;
}

export function previousGame({ mode, shelf }: State): Game | undefined {
  if (mode.kind === "watching") return undefined;
  return mode.kind === "second-try" ? mode.reviewed : shelf.find(isUnderWay);
}

/** While a new game is untouched: an earlier one of its puzzle, unless that is the previous game anyway. */
export function unfinishedOfThisPuzzle(state: State): Game | undefined {
  const { mode, game, shelf } = state;
  const earlier = mode.kind === "own" && !hasMoves(game) ? gameToResume(shelf, game) : undefined;
  return earlier && earlier !== shelf.find(wasPlayed) && !tellsSecret(state, earlier) ? earlier : undefined;
}

/** Where the whole tower has been built by mistake. Under other rules, the way may lead through that. */
export function wrongPeg({ game }: State): Peg | undefined {
  const { rules, start, goal } = game.puzzle;
  const position = positionOf(game);
  const expected =
    rules !== "classic" ||
    towerPeg(goal) === undefined ||
    [start, goal].some((end) => samePosition(end, position));
  return expected ? undefined : towerPeg(position);
}

export function hasClearedAGame(state: State): boolean {
  return allGames(state).some(({ result }) => result !== undefined);
}

/** Whether the board holds the only puzzle that this player has met. */
export function isOnFirstPuzzle(state: State): boolean {
  return state.shelf.every((game) => sameSubject(game, state.game));
}
