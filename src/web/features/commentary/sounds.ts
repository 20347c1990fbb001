// Quiet sounds, made on the spot: filtered noise for card on cloth, and soft bells.
import { paced } from '../../ui/dom.ts';

export type Sound = 'deal' | 'draw' | 'place' | 'up' | 'undo' | 'refusal' | 'win';

const VOLUME = 0.35;
/** An open audio output drains a phone's battery, so it rests between moves. */
const IDLE_MS = 15_000;
const LONGEST_WAKING_MS = 800;
/** A sound that cannot start by then no longer belongs to its move. */
const LATEST_MS = 400;
/** A major pentatonic scale from C5, in hertz: any of its notes sound well together. */
const SCALE = [523.25, 587.33, 659.25, 783.99, 880, 1046.5] as const;

const SOUNDS: Record<Sound, (voice: Voice) => void> = {
  deal: (voice) => {
    for (let card = 0; card < 12; card++) voice.brush(paced(card * 0.07), 2600, 0.05, 0.25);
  },
  draw: (voice) => {
    voice.brush(0, 3000, 0.06, 0.3);
    voice.brush(paced(0.08), 2200, 0.08, 0.3);
  },
  place: (voice) => voice.land(),
  up: (voice) => {
    voice.land();
    voice.bell(paced(0.12), voice.nextNote(), 0.5, 0.13);
  },
  undo: (voice) => voice.brush(0, 1300, 0.16, 0.35),
  refusal: (voice) => voice.bell(0, 196, 0.18, 0.25),
  win: (voice) => {
    for (const [beat, note] of [0, 2, 3, 5, 3, 5].entries()) {
      voice.bell(0.35 + beat * 0.14, SCALE[note] as number, beat === 5 ? 1.8 : 0.7, 0.2);
    }
  },
};

/** Times and lengths are in seconds, and pitches in hertz. */
class Voice {
  readonly context = new AudioContext();
  private readonly noise = this.context.createBuffer(1, 8192, 44_100);
  private notes = 0;

  constructor() {
    const samples = this.noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }

  /** A card sliding over another. No two are quite alike. */
  brush(at: number, pitch: number, length: number, loudness: number): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const frequency = pitch * (0.9 + Math.random() * 0.2);
    const filter = new BiquadFilterNode(this.context, { type: 'bandpass', frequency, Q: 0.8 });
    this.sound(source, source.connect(filter), at, length, loudness);
  }

  bell(at: number, frequency: number, length: number, loudness: number): void {
    const source = new OscillatorNode(this.context, { frequency });
    this.sound(source, source, at, length, loudness);
  }

  land(): void {
    this.brush(0, 2400, 0.07, 0.18);
    this.brush(paced(0.11), 900, 0.06, 0.7);
  }

  /** Cards that go up one after another climb the scale. */
  nextNote(): number {
    return SCALE[this.notes++ % SCALE.length] as number;
  }

  private sound(
    source: AudioScheduledSourceNode,
    output: AudioNode,
    at: number,
    length: number,
    loudness: number,
  ): void {
    const start = this.context.currentTime + at;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness * VOLUME, start + 0.006)
      .exponentialRampToValueAtTime(0.0005, start + length);
    output.connect(envelope).connect(this.context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/**
 * The first AudioContext blocks the page while Chromium starts its audio service. Listing the
 * devices starts it without blocking. The list is not read, and may never come to a page out of focus.
 */
function wakeAudio(): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAKING_MS);
    navigator.mediaDevices?.enumerateDevices().then(resolve, resolve) ?? resolve(undefined);
  });
}

let opening: Promise<Voice> | undefined;
let idleTimer = 0;
let gestures: AbortController | undefined;

/** A device that cannot make the sound stays silent. */
export function playSound(sound: Sound): void {
  opening ??= wakeAudio().then(() => new Voice());
  opening.then(({ context }) => keepAwake(context), ignore);
  opening
    .then(async (voice) => {
      const asked = performance.now();
      await voice.context.resume();
      // The move itself comes first.
      if (performance.now() - asked < LATEST_MS) setTimeout(() => SOUNDS[sound](voice));
    })
    .catch(ignore);
}

/** WebKit starts audio only within a tap or a key's event, and a drag is neither. */
function keepAwake(context: AudioContext): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context.suspend().catch(ignore), IDLE_MS);
  gestures?.abort();
  if (context.state === 'running') return;
  gestures = new AbortController();
  const resume = (): void => {
    context.resume().then(() => keepAwake(context), ignore);
  };
  for (const type of ['touchend', 'click', 'keydown']) {
    addEventListener(type, resume, { capture: true, signal: gestures.signal });
  }
}

function ignore(): void {}
