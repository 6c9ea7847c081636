import { movesPerSecond } from "../../game/pace";
import { starsShown, type Derived } from "../../state/derived";
import { paceOf } from "../../state/queries";
import { getState, useStore } from "../store";

interface Note {
  readonly hertz: number;
  /** Both in seconds. */
  readonly after: number;
  readonly length: number;
  readonly volume: number;
}

interface Cue {
  readonly notes: readonly Note[];
  readonly buzz?: VibratePattern;
}

/** In seconds, until the board shows the disk down. */
const LANDS_AFTER = { dragged: 0.05, flown: 0.16 };
const MAX_SOUNDED_RATE = 2;
const FANFARE = [523, 659, 784, 1047];

const LIFT: Cue = { notes: [{ hertz: 880, after: 0, length: 0.04, volume: 0.04 }] };
const REFUSAL: Cue = {
  notes: [0, 0.09].map((after) => ({ hertz: 150, after, length: 0.08, volume: 0.14 })),
  buzz: [15, 50, 15],
};

/** A knock on wood: a short tone and a shorter overtone, over an octave and a half from the smallest disk down. */
function landing(share: number, after: number): Note[] {
  const hertz = 520 * 2 ** (-1.5 * share);
  return [
    { hertz, after, length: 0.11, volume: 0.16 },
    { hertz: hertz * 2.7, after, length: 0.035, volume: 0.05 },
  ];
}

function fanfare(perfect: boolean, after: number): Note[] {
  return FANFARE.slice(0, perfect ? 4 : 3).map((hertz, index) => ({
    hertz,
    after: after + 0.18 + index * 0.09,
    length: 0.4,
    volume: 0.08,
  }));
}

function cueFor(state: Derived, before: Derived): Cue | undefined {
  const { message, game } = state;
  if (message === before.message || (state.playing && movesPerSecond(paceOf(state)) > MAX_SOUNDED_RATE))
    return undefined;
  if (message.kind === "lifted") return LIFT;
  if (message.kind === "refused" || message.kind === "buried") return REFUSAL;
  if (message.kind !== "moved" && message.kind !== "undone" && message.kind !== "put-back") return undefined;

  const disk = "move" in message ? message.move.disk : message.disk;
  const after = LANDS_AFTER[before.held?.dragged || message.kind === "put-back" ? "dragged" : "flown"];
  const notes = landing((disk - 1) / Math.max(4, state.position.length - 1), after);
  if (!game.result || before.game.result) return { notes, buzz: before.held && 8 };
  return { notes: [...notes, ...fanfare(starsShown(state) === 3, after)], buzz: [10, 60, 25] };
}

function sound(audio: AudioContext, { hertz, after, length, volume }: Note): void {
  const start = audio.currentTime + after;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.004)
    .exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

export function followSound(): void {
  let audio: AudioContext | undefined;

  function play({ notes, buzz }: Cue): void {
    // Before the first gesture, a browser allows neither sound nor vibration.
    if (!navigator.userActivation.hasBeenActive) return;
    audio ??= new AudioContext();
    for (const note of notes) sound(audio, note);
    if (buzz && "vibrate" in navigator) navigator.vibrate(buzz);
  }

  useStore.subscribe((state, before) => {
    const cue = state.settings.sound && cueFor(state, before);
    if (cue) play(cue);
  });
  // Safari starts a context only inside a gesture, and iOS calls it "interrupted" after a lock or a call.
  for (const type of ["pointerup", "keyup"])
    window.addEventListener(type, () => {
      if (audio && audio.state !== "running" && getState().settings.sound) void audio.resume();
    });
}
