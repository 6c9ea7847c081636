import { parseCount } from "../formats/notation";
import { withClockRunning, withCursor, withUndoTo } from "../game/game";
import { movesPerSecond } from "../game/pace";
import { moveAt } from "../game/timeline";
import { beatAt, TRICK_BEATS } from "../game/trick";
import { update } from "./board";
import type { Stamp } from "./events";
import type { Message } from "./message";
import { isShowingTrick, isWatching, paceOf } from "./queries";
import type { State } from "./state";

/** In moves a second. Faster than this, the moves are not told one by one. */
const MAX_TOLD_RATE = 2;
const PLAYING: Message = { kind: "playing" };

export function pause(state: State): State {
  return state.playing
    ? { ...state, playing: false, message: { kind: "paused", cursor: state.game.cursor } }
    : state;
}

/** Moves the cursor, as far as the timeline reaches. */
export function seek(state: State, target: bigint, at: Stamp): State {
  const { game } = state;
  const { length } = game.timeline;
  const cursor = target < 0n ? 0n : target > length ? length : target;
  return update(state, withCursor(game, cursor), { kind: "jumped", cursor }, at);
}

export function undo(state: State, at: Stamp): State {
  const { game } = state;
  if (game.cursor === 0n) return seek(state, 0n, at);
  const move = moveAt(game.timeline, game.cursor);
  return update(state, withUndoTo(game, game.cursor - 1n), { kind: "undone", move }, at);
}

export function redo(state: State, at: Stamp): State {
  const { cursor, timeline } = state.game;
  const next = seek(state, cursor + 1n, at);
  return cursor < timeline.length
    ? { ...next, message: { kind: "moved", move: moveAt(timeline, cursor + 1n) } }
    : next;
}

export function goTo(state: State, typed: string, at: Stamp): State {
  const max = state.game.timeline.length;
  const number = parseCount(typed);
  if (number !== undefined && number <= max) return seek(state, number, at);
  return { ...state, playing: false, message: { kind: "bad-move-number", value: typed, max } };
}

/** Playback stops before each of a watched list's faults, and at the end. */
function nextStop({ mode, game }: State): bigint {
  const faults = mode.kind === "watching" ? mode.faults : undefined;
  return faults?.find(({ cursor }) => cursor > game.cursor)?.cursor ?? game.timeline.length;
}

export function advance(state: State, target: bigint, at: Stamp): State {
  const { game } = state;
  if (!state.playing || target <= game.cursor) return state;
  const stop = nextStop(state);
  const due = target < stop ? target : stop;
  const cursor = isShowingTrick(state) ? (TRICK_BEATS[beatAt(due)] ?? due) : due;
  const told = movesPerSecond(paceOf(state)) <= MAX_TOLD_RATE;
  const untold: Message = cursor < stop ? PLAYING : { kind: "jumped", cursor };
  const message: Message = told ? { kind: "moved", move: moveAt(game.timeline, cursor) } : untold;
  const timed = isWatching(state) ? game : withClockRunning(game, at.now);
  return { ...update(state, { ...timed, cursor }, message, at), playing: cursor < stop };
}

/** Plays the rest of the timeline, with the first move at once; or all of it again from its end. */
export function play(state: State, at: Stamp): State {
  const { cursor, timeline } = state.game;
  if (cursor < timeline.length) return advance({ ...state, playing: true }, cursor + 1n, at);
  return cursor > 0n ? { ...seek(state, 0n, at), playing: true, message: PLAYING } : state;
}
