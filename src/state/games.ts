import { withDiskCount } from "../engine/puzzle";
import { parseDisks } from "../formats/puzzle";
import { puzzleOfTheDay } from "../game/daily";
import type { Day } from "../game/day";
import { endsAtGoal, newGame, reachedIn, withClockStopped, withCursor, type Subject } from "../game/game";
import { gameToResume, latestClearOf } from "../game/shelf";
import { mount, open, playedNow, secondTry } from "./board";
import type { Show, Stamp } from "./events";
import { seek } from "./history";
import { allGames, faultAhead, isSecret, isWatching, ownGame } from "./queries";
import type { State } from "./state";
import { openPanel } from "./window";

export function start(state: State, subject: Subject, at: Stamp): State {
  return open(state, newGame(subject, at.freshId), at);
}

/** Resumes the subject's unfinished game, or starts one. */
export function takeUp(state: State, subject: Subject, at: Stamp): State {
  const unfinished = gameToResume(allGames(state), subject);
  return unfinished ? open(state, unfinished, at) : start(state, subject, at);
}

export function resume(state: State, id: string, at: Stamp): State {
  const game = allGames(state).find((candidate) => candidate.id === id);
  if (!game) return state;
  return open(state, game.result ? { ...game, cursor: game.result.moves } : game, at);
}

/** A day's game goes on where it was left. Once it is cleared, its result can be looked at again, and shared. */
export function openDay(state: State, day: Day, at: Stamp): State {
  const [subject, games] = [puzzleOfTheDay(day), allGames(state)];
  const cleared = gameToResume(games, subject) ? undefined : latestClearOf(games, subject);
  return cleared ? resume(state, cleared.id, at) : takeUp(state, subject, at);
}

/** The records are cleared, so no finished game may go on showing its stars. */
export function forgetClears(state: State, at: Stamp): State {
  const own = ownGame(state);
  const { shelf, mode, ...next } = open(state, own.result ? newGame(own, at.freshId) : own, at);
  return {
    ...next,
    shelf: shelf.filter(({ result }) => !result),
    mode: mode.kind === "second-try" && mode.reviewed.result ? { kind: "own" } : mode,
    dialog: state.dialog,
  };
}

/** The same puzzle from its start, against the same rival. */
export function again(state: State, coached: boolean | undefined, at: Stamp): State {
  if (isWatching(state)) return seek(state, 0n, at);
  const { game } = state;
  const left = game.result
    ? state
    : { ...state, game: { ...game, givenUp: true, playedAt: playedNow(state, at) } };
  return open(
    left,
    { ...newGame(game, at.freshId), coached, assisted: coached === true, rival: game.rival },
    at,
  );
}

/** A lesson begins again with its coach, unless it was finished. */
export function restart(state: State, at: Stamp): State {
  const { coached, result } = state.game;
  return again(state, coached && result ? undefined : coached, at);
}

/** Begins the puzzle of the run that is watched, to be compared with it if it is a whole one. */
export function challenge(state: State, at: Stamp): State {
  const { game: run } = state;
  const next = start(state, run, at);
  if (!isWatching(state) || !endsAtGoal(run)) return next;
  const rival = { moves: run.timeline.length, time: run.clock.elapsed };
  return { ...next, game: { ...next.game, rival } };
}

export function setDisks(state: State, typed: string, at: Stamp): State {
  const { puzzle } = state.game;
  const disks = parseDisks(typed, withDiskCount(puzzle, 1));
  if (!disks.ok) return { ...state, message: { kind: "bad-setting", fault: disks.fault } };
  if (disks.value === puzzle.start.length) return state;
  return start(state, { puzzle: withDiskCount(puzzle, disks.value) }, at);
}

/** Shows a move on the board, and what it cost in Moves. */
export function review(state: State, move: bigint, at: Stamp): State {
  const there = seek(openPanel(state, "moves", at), move, at);
  return { ...there, message: { kind: "reviewed", cursor: there.game.cursor } };
}

/** Goes to just before a move, for the player to look for a better one. */
export function retry(state: State, move: bigint, at: Stamp): State {
  if (isWatching(state) || isSecret(state) || move < 1n || move > state.game.timeline.length) return state;
  return openPanel(secondTry(state, move - 1n, at), "moves", at);
}

export function watch(state: State, show: Show, at: Stamp): State {
  const { source, faults, pace, timeline, cursor, time = 0 } = show;
  const own = withClockStopped(ownGame(state), at.now);
  const game = { ...newGame(show, at.freshId), timeline, cursor: cursor ?? 0n, clock: { elapsed: time } };
  const next = mount(state, game, { kind: "watching", source, own, faults, pace });
  return { ...next, playing: cursor === undefined && timeline.length > 0n && !faultAhead(next) };
}

/** Back from a second try to the game under review, or from what is watched to the player's own. */
export function leave(state: State, at: Stamp): State {
  const { mode } = state;
  if (mode.kind === "own") return state;
  if (mode.kind === "watching") return open(state, mode.own, at);
  // A finished game returns to its review. One that goes on returns to where the player had got to.
  const { reviewed } = mode;
  return open(state, reviewed.result ? reviewed : withCursor(reviewed, reachedIn(reviewed)), at);
}
