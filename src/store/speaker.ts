/** One sine wave of a sound: its hertz, its volume, and the seconds in which it fades to a third. */
type Tone = readonly [hertz: number, volume: number, fade: number];

/** A block of wood has overtones that are no harmonics, and die first. */
const TIMBRES = {
  tick: [[880, 0.04, 0.008]],
  knock: [
    [520, 0.16, 0.016],
    [1404, 0.06, 0.006],
    [2700, 0.03, 0.002],
  ],
  chime: [
    [523, 0.09, 0.14],
    [2092, 0.015, 0.04],
  ],
} as const satisfies Record<string, readonly Tone[]>;

export interface Note {
  readonly timbre: keyof typeof TIMBRES;
  /** A multiple of the timbre's own. */
  readonly pitch: number;
  /** In seconds. */
  readonly after: number;
}

/** A note that could not sound within this time is dropped. */
const LATE_MS = 150;

let audio: AudioContext | undefined;
const samples = new Map<Note["timbre"], AudioBuffer>();

function sampleOf(timbre: Note["timbre"], { sampleRate }: AudioContext): AudioBuffer {
  const known = samples.get(timbre);
  if (known) return known;
  const tones: readonly Tone[] = TIMBRES[timbre];
  const length = Math.ceil(sampleRate * 7 * Math.max(...tones.map(([, , fade]) => fade)));
  const sample = new AudioBuffer({ length, sampleRate });
  const wave = sample.getChannelData(0);
  for (const [hertz, volume, fade] of tones)
    wave.forEach((sum, index) => {
      const time = index / sampleRate;
      wave[index] = sum + volume * Math.exp(-time / fade) * Math.sin(2 * Math.PI * hertz * time);
    });
  samples.set(timbre, sample);
  return sample;
}

/** Resolves once sound can be heard, which may be only at a later tap. */
export async function wakeSpeaker(): Promise<AudioContext> {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  return audio;
}

/** Now or never: notes that waited for the speaker would all sound at once. */
export function play(notes: readonly Note[]): void {
  const waking = wakeSpeaker();
  const askedAt = performance.now();
  void waking.then((speaker) => {
    if (performance.now() - askedAt > LATE_MS) return;
    for (const { timbre, pitch, after } of notes) {
      const source = new AudioBufferSourceNode(speaker, {
        buffer: sampleOf(timbre, speaker),
        playbackRate: pitch,
      });
      source.connect(speaker.destination);
      source.start(speaker.currentTime + after);
    }
  });
}
