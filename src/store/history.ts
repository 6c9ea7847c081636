import { parseCount } from "../formats/notation";
import { withCursor } from "../game/game";
import { moveAt } from "../game/timeline";
import type { Message } from "../i18n/message";
import { putBack } from "./moving";
import { pause } from "./playback";
import { setGame } from "./setGame";
import { getState, say } from "./state";

/** Moves the cursor, as far as the timeline reaches. */
export function seek(target: bigint): void {
  const { game } = getState();
  const { timeline } = game;
  const cursor = target < 0n ? 0n : target > timeline.length ? timeline.length : target;
  if (cursor === game.cursor) {
    pause();
    putBack();
    return;
  }
  let message: Message = { kind: "jumped", cursor };
  if (cursor === game.cursor + 1n) message = { kind: "moved", move: moveAt(timeline, cursor) };
  if (cursor === game.cursor - 1n) message = { kind: "undone", move: moveAt(timeline, game.cursor) };
  setGame(withCursor(game, cursor), message);
}

export function seekBy(moves: bigint): void {
  seek(getState().game.cursor + moves);
}

export function undo(): void {
  seekBy(-1n);
}

export function redo(): void {
  seekBy(1n);
}

export function goToMove(typed: string): void {
  const max = getState().game.timeline.length;
  const number = parseCount(typed);
  if (number !== undefined && number <= max) seek(number);
  else say({ kind: "bad-move-number", value: typed, max }, { playing: false });
}
