// Music: a tune over chords, from which a bass line and an arpeggio follow, with drums. A bar is sixteen steps.
import { type Sound, type Sweep, type Timbre, mixVoices, pitchHz, samplesIn } from './synthesiser';

export interface Song {
  readonly stepMs: number;
  /** Each bar's chord, such as 'Bb' or 'F#m', and its tune, written as for a `Sound`. */
  readonly bars: readonly (readonly [chord: string, tune: string])[];
  readonly lead: Timbre['wave'];
  /** One bar each, in tones of the chord: 1, 3, 5 and 8, with a length after a colon, and '-' for a rest. */
  readonly bass: string;
  readonly arpeggio: string;
  /** One symbol a step: k kick, s snare, h hi-hat, and a dot for none. The fill ends every four bars. */
  readonly drums: string;
  readonly fill: string;
}

const stepsPerBar = 16;
const echoSteps = 3;
/** Takes the edge off the square waves, which would tire the ear over a long game. */
const smoothing = 0.55;

const drumKit: Readonly<Record<string, readonly Sweep[]>> = {
  k: [{ wave: 'sine', hz: [170, 60, 42], durationMs: 120, volume: 0.3 }],
  s: [
    { wave: 'noise', hz: [7000, 3500], durationMs: 110, volume: 0.15 },
    { wave: 'triangle', hz: [230, 150], durationMs: 60, volume: 0.12 },
  ],
  h: [{ wave: 'noise', hz: [16_000], durationMs: 30, volume: 0.07 }],
};

function chordToneHz(chord: string, tone: string, octave: number): number {
  const semitones = { 1: 0, 3: chord.endsWith('m') ? 3 : 4, 5: 7, 8: 12 }[tone];
  if (semitones === undefined) throw new RangeError(`${tone} is not a tone of a chord.`);
  return pitchHz(`${chord.replace(/m$/, '')}${octave}`) * 2 ** (semitones / 12);
}

function voicesOf({ stepMs, bars, lead, bass, arpeggio, drums, fill }: Song): Sound {
  return bars.flatMap(([chord, tune], bar) => {
    const line = (notes: string, hzOf: (name: string) => number, timbre: Timbre, lateSteps = 0) => {
      let step = 0;
      const sweeps = notes.split(' ').flatMap((word): Sweep[] => {
        const [name = '', steps = '1'] = word.split(':');
        const delayMs = (bar * stepsPerBar + step + lateSteps) * stepMs;
        step += Number(steps);
        return name === '-'
          ? []
          : [{ ...timbre, hz: [hzOf(name)], delayMs, durationMs: Number(steps) * stepMs }];
      });
      if (step !== stepsPerBar)
        throw new RangeError(`“${notes}” has ${step} steps instead of ${stepsPerBar}.`);
      return sweeps;
    };
    const beats = (bar % 4 === 3 ? fill : drums)
      .split('')
      .flatMap((symbol, step) =>
        (drumKit[symbol] ?? []).map((sweep) => ({ ...sweep, delayMs: (bar * stepsPerBar + step) * stepMs })),
      );
    return [
      ...line(tune, pitchHz, { wave: lead, volume: 0.24 }),
      ...line(tune, pitchHz, { wave: 'triangle', volume: 0.07 }, echoSteps),
      ...line(bass, (tone) => chordToneHz(chord, tone, 2), { wave: 'triangle', volume: 0.3 }),
      ...line(arpeggio, (tone) => chordToneHz(chord, tone, 4), { wave: 'square', volume: 0.07 }),
      ...beats,
    ];
  });
}

/** One seamless loop, in mono: what rings past the end is folded back onto the start. Nothing limits its level. */
export function renderSong(song: Song): Float32Array<ArrayBuffer> {
  const mixed = mixVoices(voicesOf(song));
  const loop = new Float32Array(samplesIn(song.bars.length * stepsPerBar * song.stepMs));
  let level = 0;
  mixed.forEach((sample, index) => {
    level += smoothing * (sample - level);
    loop[index % loop.length] = (loop[index % loop.length] ?? 0) + level;
  });
  return loop;
}
