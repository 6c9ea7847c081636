import { movesPerSecond } from "../../game/pace";
import { MAX_STARS } from "../../game/stars";
import { isJustCleared, starsShown, type Derived } from "../../state/derived";
import { paceOf } from "../../state/queries";
import { play, wakeSpeaker, type Note } from "../speaker";
import { getState, useStore } from "../store";

interface Cue {
  readonly notes: readonly Note[];
  readonly buzz?: VibratePattern;
}

/** In seconds, until the board shows the disk down. */
const LANDS_AFTER = 0.18;
const MAX_SOUNDED_RATE = 2;
/** A major chord, upward, as multiples of its root. */
const FANFARE = [1, 1.26, 1.5, 2];

const LIFT: Cue = { notes: [{ timbre: "tick", pitch: 1, after: 0 }] };
const REFUSAL: Cue = {
  notes: [0, 0.1].map((after) => ({ timbre: "knock", pitch: 0.3, after })),
  buzz: [15, 50, 15],
};

function fanfare(perfect: boolean): Note[] {
  return FANFARE.slice(0, perfect ? 4 : 3).map((pitch, index) => ({
    timbre: "chime",
    pitch,
    after: LANDS_AFTER + 0.24 + index * 0.14,
  }));
}

function cueFor(state: Derived, before: Derived): Cue | undefined {
  const { message } = state;
  if (message === before.message || (state.playing && movesPerSecond(paceOf(state)) > MAX_SOUNDED_RATE))
    return undefined;
  if (message.kind === "lifted") return LIFT;
  if (message.kind === "refused" || message.kind === "buried") return REFUSAL;
  if (message.kind !== "moved" && message.kind !== "undone" && message.kind !== "put-back") return undefined;

  // From the smallest disk to the largest, the knock falls by an octave and a half.
  const disk = "move" in message ? message.move.disk : message.disk;
  const pitch = 2 ** ((-1.5 * (disk - 1)) / Math.max(4, state.position.length - 1));
  const knock: Note = { timbre: "knock", pitch, after: LANDS_AFTER };
  if (!isJustCleared(state)) return { notes: [knock], buzz: before.held && 8 };
  return { notes: [knock, ...fanfare(starsShown(state) === MAX_STARS)], buzz: [10, 60, 25] };
}

export function followSound(): void {
  useStore.subscribe((state, before) => {
    const cue = state.settings.sound && cueFor(state, before);
    // Before the first gesture, a browser allows neither sound nor vibration.
    if (!cue || !navigator.userActivation.hasBeenActive) return;
    play(cue.notes);
    if (cue.buzz && "vibrate" in navigator) navigator.vibrate(cue.buzz);
  });
  // iOS lets sound start only inside a tap, and stops it again after a lock or a call.
  for (const type of ["touchend", "pointerup", "keyup"])
    window.addEventListener(type, () => getState().settings.sound && void wakeSpeaker());
}
