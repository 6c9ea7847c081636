import { withDiskCount } from "../engine/puzzle";
import { parseDisks } from "../formats/puzzle";
import { newGame, withClockStopped, type Subject } from "../game/game";
import { gameToResume } from "../game/shelf";
import { mount, open, playedNow, secondTry } from "./board";
import type { Show, Stamp } from "./events";
import { seek } from "./history";
import { allGames, faultAhead, isSecret, isWatching, ownGame } from "./queries";
import type { State } from "./state";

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

export function restart(state: State, at: Stamp): State {
  const { game } = state;
  if (isWatching(state)) return seek(state, 0n, at);
  if (game.result) return start(state, game, at);
  const left = { ...state, game: { ...game, givenUp: true, playedAt: playedNow(state, at) } };
  return game.coached ? learn(left, at) : start(left, game, at);
}

/** The same puzzle again, with the coach. */
export function learn(state: State, at: Stamp): State {
  return open(state, { ...newGame(state.game, at.freshId), coached: true, assisted: true }, at);
}

export function setDisks(state: State, typed: string, at: Stamp): State {
  const { puzzle } = state.game;
  const disks = parseDisks(typed, withDiskCount(puzzle, 1));
  if (!disks.ok) return { ...state, message: { kind: "bad-setting", fault: disks.fault } };
  if (disks.value === puzzle.start.length) return state;
  return start(state, { puzzle: withDiskCount(puzzle, disks.value) }, at);
}

/** Goes to just before a move, for the player to look for a better one. */
export function retry(state: State, move: bigint, at: Stamp): State {
  if (isWatching(state) || isSecret(state) || move < 1n || move > state.game.timeline.length) return state;
  return { ...secondTry(state, move - 1n, at), panel: "moves", sheetOpen: true };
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
