import { withDiskCount } from "../engine/puzzle";
import { parseDisks } from "../formats/puzzle";
import { endsAtGoal, newGame, withClockStopped, type Subject } from "../game/game";
import { gameToResume } from "../game/shelf";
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

/** Takes up the puzzle of the run that is watched, to be compared with it if it is a whole one. */
export function challenge(state: State, at: Stamp): State {
  const { game: run } = state;
  const next = takeUp(state, run, at);
  if (!isWatching(state) || !endsAtGoal(run)) return next;
  const rival = { moves: run.timeline.length, time: run.clock.elapsed };
  return { ...next, game: { ...next.game, rival } };
}

export function setDisks(state: State, typed: string, at: Stamp): State {
  const { mode, game } = state;
  // The pegs of a program or a list that is being judged must not become the task's.
  const isJudged = mode.kind === "watching" && (mode.source === "program" || mode.source === "list");
  const { puzzle } = isJudged ? mode.own : game;
  const disks = parseDisks(typed, withDiskCount(puzzle, 1));
  if (!disks.ok) return { ...state, message: { kind: "bad-setting", fault: disks.fault } };
  if (disks.value === game.puzzle.start.length) return state;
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
  return open(state, mode.kind === "watching" ? mode.own : mode.reviewed, at);
}
