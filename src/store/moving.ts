import { topDisk, withDisk, type Move, type Peg } from "../engine/position";
import { refusal } from "../engine/rules";
import { newId, withClockRunning, withMove, type Game } from "../game/game";
import { pause } from "./playback";
import { setGame } from "./setGame";
import { getState, say, setState, type State } from "./state";

/** Whether the disks may be moved by hand. */
export function isPlayable({ cleared, list }: State): boolean {
  return !cleared && !list;
}

/** Lifts a peg's top disk. Whether there was one to lift. */
export function pickUp(peg: Peg, dragged = false): boolean {
  pause();
  const state = getState();
  const disk = topDisk(state.position, peg);
  if (state.list) say({ kind: "read-only" });
  if (disk === undefined || !isPlayable(state)) return false;
  const game = withClockRunning(state.game, performance.now());
  say({ kind: "lifted", disk, peg }, { held: { peg, disk, dragged }, game, whenSolverReady: undefined });
  return true;
}

/** Lets go of a dragged disk but leaves it raised, as a click would have. */
export function keepHolding(): void {
  setState(({ held }) => ({ held: held && { ...held, dragged: false } }));
}

export function putBack(): void {
  const { held } = getState();
  if (held) say({ kind: "put-back", disk: held.disk, peg: held.peg }, { held: undefined });
}

/** A second try at a move plays on in a copy, so that the game under review stays whole. */
export function gameToPlayOn({ game, retry }: State): Game {
  return retry?.game.id === game.id ? { ...game, id: newId(), assisted: true, result: undefined } : game;
}

/** Makes the move, or says why it is refused. A refused disk stays held, unless it was dragged. */
export function makeMove(move: Move): void {
  const state = getState();
  if (!isPlayable(state)) return;
  const { game, position, held } = state;
  const refused = refusal(game.puzzle, position, move);
  if (refused) {
    say({ kind: "refused", refusal: refused }, { held: held?.dragged ? undefined : held });
    return;
  }
  const played = withMove(withClockRunning(gameToPlayOn(state), performance.now()), move);
  setGame(played, { kind: "moved", move: withDisk(position, move) });
}

export function putDown(peg: Peg): void {
  const { held } = getState();
  if (held?.peg === peg) putBack();
  else if (held) makeMove({ from: held.peg, to: peg });
}

/** What a click, a tap or a key does to a peg. */
export function choosePeg(peg: Peg): void {
  const { held, pegs } = getState();
  if (peg >= pegs.length) return;
  if (held) putDown(peg);
  else pickUp(peg);
}
