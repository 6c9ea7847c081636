import { withClockRunning, withCursor } from "../game/game";
import { movesDue, movesPerSecond, paceAt } from "../game/pace";
import { moveAt } from "../game/timeline";
import type { Message } from "../i18n/message";
import { setGame } from "./setGame";
import { getState, say, type State } from "./state";
import { afterPaint } from "./trailing";

/** Faster than this, a screen reader cannot keep up, and the message line stays still. */
const MAX_SPOKEN_RATE = 2;
const PLAYING: Message = { kind: "playing" };

let latestRun = 0;

export function playbackRate({ settings, game }: State): number {
  return movesPerSecond(paceAt(settings.speed, game.timeline.length));
}

function advanceTo(target: bigint): void {
  const state = getState();
  const { game, list } = state;
  const playing = target < game.timeline.length;
  const cursor = playing ? target : game.timeline.length;
  const spoken = playbackRate(state) <= MAX_SPOKEN_RATE || !playing;
  const message: Message = spoken ? { kind: "moved", move: moveAt(game.timeline, cursor) } : PLAYING;
  setGame({ ...(list ? game : withClockRunning(game, performance.now())), cursor }, message, { playing });
}

/** Runs from the cursor at the set speed. Time decides the position, so a slow frame skips moves. */
function run(): void {
  const { game, settings } = getState();
  const pace = paceAt(settings.speed, game.timeline.length);
  const began = performance.now();
  const thisRun = ++latestRun;
  // Between frames, so that working out a position and painting it are two short tasks.
  afterPaint(function tick() {
    const state = getState();
    if (!state.playing || thisRun !== latestRun) return;
    if (state.settings.speed !== settings.speed) return run();
    const due = game.cursor + movesDue(pace, performance.now() - began);
    if (due > state.game.cursor) advanceTo(due);
    afterPaint(tick);
  });
}

/** Plays the rest of the timeline, or all of it again from its end. The first move is made at once. */
export function play(): void {
  const { cursor, timeline } = getState().game;
  if (timeline.length === 0n) return;

  if (cursor < timeline.length) advanceTo(cursor + 1n);
  else setGame(withCursor(getState().game, 0n), PLAYING, { playing: true });
  run();
}

export function pause(): void {
  const { playing, game } = getState();
  if (playing) say({ kind: "paused", cursor: game.cursor }, { playing: false });
}
