import { topDisk, withDisk, type Disk, type Move, type Peg } from "../engine/position";
import { refusal } from "../engine/rules";
import { positionOf, withClockRunning, withMove } from "../game/game";
import { readyToChange, update } from "./board";
import type { Stamp } from "./events";
import { pause } from "./history";
import { isCoached, isPlayable, isWatching, showsLesson } from "./queries";
import type { State } from "./state";

function pickUp(state: State, peg: Peg, dragged: boolean, at: Stamp): State {
  const paused = pause(state);
  if (isWatching(state)) return { ...paused, message: { kind: "read-only" } };
  const disk = topDisk(positionOf(state.game), peg);
  if (disk === undefined || !isPlayable(state)) return paused;
  return {
    ...paused,
    game: withClockRunning(state.game, at.now),
    held: { peg, disk, dragged, raised: !dragged || state.held?.disk === disk },
    awaited: undefined,
    message: { kind: "lifted", disk, peg },
  };
}

export function putBack(state: State): State {
  const { held } = state;
  return held
    ? { ...state, held: undefined, message: { kind: "put-back", disk: held.disk, peg: held.peg } }
    : state;
}

/** Makes the move, or says why it is refused. A refused disk stays held, unless it was dragged. */
export function makeMove(state: State, move: Move, at: Stamp): State {
  if (!isPlayable(state)) return state;
  const { game, held } = state;
  const position = positionOf(game);
  const refused = refusal(game.puzzle, position, move);
  if (refused)
    return {
      ...state,
      held: held?.dragged ? undefined : held,
      message: { kind: "refused", refusal: refused },
    };

  const own = readyToChange(state, at);
  // The coach, or a lesson, has helped only once a move is made under it.
  const helped = isCoached(state) || showsLesson(state);
  const played = { ...withMove(own.game, move), assisted: own.game.assisted || helped };
  return update(own, withClockRunning(played, at.now), { kind: "moved", move: withDisk(position, move) }, at);
}

function putDown(state: State, to: Peg | undefined, at: Stamp): State {
  const { held } = state;
  return !held || to === undefined || to === held.peg
    ? putBack(state)
    : makeMove(state, { from: held.peg, to }, at);
}

export function choose(state: State, peg: Peg, at: Stamp): State {
  if (peg >= state.game.puzzle.pegs) return state;
  return state.held ? putDown(state, peg, at) : pickUp(state, peg, false, at);
}

/** A drag begins on a disk. */
export function grab(state: State, disk: Disk, at: Stamp): State {
  const position = positionOf(state.game);
  const peg = position[disk - 1];
  if (peg === undefined) return state;
  const top = topDisk(position, peg) ?? disk;
  if (isPlayable(state) && disk > top)
    return { ...pause(state), held: undefined, message: { kind: "buried", disk, top } };
  return pickUp(state, peg, true, at);
}

/** Undo, Restart or a key may have taken the disk out of the drag. */
export function drop(state: State, peg: Peg | undefined, at: Stamp): State {
  return state.held?.dragged ? putDown(state, peg, at) : state;
}
