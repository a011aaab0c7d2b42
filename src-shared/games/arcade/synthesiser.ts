// Turns a description of a sound into samples, in the manner of an 8-bit sound chip.
import { createRandom, nextFraction } from '../random';

export const sampleRateHz = 44_100;

export interface Timbre {
  readonly wave: 'square' | 'pulse' | 'triangle' | 'sawtooth' | 'sine' | 'noise';
  /** From 0 to 1; 0.5 unless given. */
  readonly volume?: number;
  readonly delayMs?: number;
  /** Each tone fades out over its length unless this is set. */
  readonly isHeld?: boolean;
}

/** A glide through the given pitches. For noise, the pitch is how often the level changes: 500 rumbles, 8,000 hisses. */
export interface Sweep extends Timbre {
  readonly hz: readonly number[];
  readonly durationMs: number;
}

/** 'C4 E4 G#4:2 - Bb3': a note lasts one step or the number after its colon, and '-' is a rest. */
interface Tune extends Timbre {
  readonly notes: string;
  readonly stepMs: number;
}

/** Voices that sound together. */
export type Sound = readonly (Sweep | Tune)[];

const edgeSamples = 60;

export function pitchHz(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`${note} is not a note.`);
  const semitone = 'C.D.EF.G.A.B'.indexOf(letter) + (accidental === '#' ? 1 : accidental ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

function sweepsOf(voice: Sweep | Tune): Sweep[] {
  if ('hz' in voice) return [voice];
  let endMs = voice.delayMs ?? 0;
  return voice.notes
    .trim()
    .split(/\s+/)
    .flatMap((word) => {
      const [note = '', steps = '1'] = word.split(':');
      const durationMs = Number(steps) * voice.stepMs;
      const delayMs = endMs;
      endMs += durationMs;
      return note === '-' ? [] : [{ ...voice, hz: [pitchHz(note)], delayMs, durationMs }];
    });
}

const waves = {
  square: (phase: number) => (phase < 0.5 ? 0.6 : -0.6),
  pulse: (phase: number) => (phase < 0.25 ? 0.9 : -0.3),
  triangle: (phase: number) => 1 - 4 * Math.abs(phase - 0.5),
  sawtooth: (phase: number) => 1.4 * phase - 0.7,
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
};

export const samplesIn = (durationMs = 0) => Math.round((durationMs * sampleRateHz) / 1000);

function mixIn(samples: Float32Array, { wave, hz, volume = 0.5, delayMs, durationMs, isHeld }: Sweep): void {
  const first = samplesIn(delayMs);
  const count = samplesIn(durationMs);
  const random = createRandom(1);
  let phase = 0;
  let noise = 0;
  for (let index = 0; index < count; index++) {
    const place = (index / count) * (hz.length - 1);
    const fromHz = hz[Math.floor(place)] ?? 0;
    phase += (fromHz + ((hz[Math.floor(place) + 1] ?? fromHz) - fromHz) * (place % 1)) / sampleRateHz;
    if (phase >= 1) {
      phase %= 1;
      noise = nextFraction(random) * 2 - 1;
    }
    // A tone that starts or stops abruptly clicks.
    const edge = Math.min(1, index / edgeSamples, (count - index) / edgeSamples);
    const level = volume * edge * (isHeld ? 1 : 1 - index / count);
    samples[first + index] =
      (samples[first + index] ?? 0) + level * (wave === 'noise' ? noise : waves[wave](phase));
  }
}

/** The plain sum of the voices, which may lie beyond -1 and 1. */
export function mixVoices(sound: Sound): Float32Array<ArrayBuffer> {
  const sweeps = sound.flatMap(sweepsOf);
  const ends = sweeps.map((sweep) => samplesIn(sweep.delayMs) + samplesIn(sweep.durationMs));
  const samples = new Float32Array(Math.max(1, ...ends));
  for (const sweep of sweeps) mixIn(samples, sweep);
  return samples;
}

/** Mono samples between -1 and 1. */
export function synthesise(sound: Sound): Float32Array<ArrayBuffer> {
  return mixVoices(sound).map(Math.tanh);
}
