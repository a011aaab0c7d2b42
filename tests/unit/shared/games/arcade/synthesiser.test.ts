import { expect, test } from 'vitest';
import { sampleRateHz, synthesise } from '@shared/games/arcade/synthesiser';

function cyclesIn(samples: Float32Array) {
  return samples.filter((sample, index) => sample > 0 && (samples[index - 1] ?? 0) <= 0).length;
}

test('a tune has the pitches, lengths and rests that it names', () => {
  const samples = synthesise([{ wave: 'sine', notes: 'A4 - C#5:2', stepMs: 1000 }]);
  const second = (index: number) => samples.slice(index * sampleRateHz, (index + 1) * sampleRateHz);
  expect(samples).toHaveLength(4 * sampleRateHz);
  for (const [index, hz] of [440, 0, 554, 554].entries())
    expect(Math.abs(cyclesIn(second(index)) - hz)).toBeLessThanOrEqual(2);
});

test('a sweep glides between its pitches', () => {
  expect(cyclesIn(synthesise([{ wave: 'triangle', hz: [200, 600], durationMs: 1000 }]))).toBeCloseTo(400, -1);
});

test('loud voices together never clip, and begin and end in silence', () => {
  const waves = ['square', 'pulse', 'sawtooth', 'noise'] as const;
  const samples = synthesise(
    waves.map((wave) => ({ wave, hz: [300], durationMs: 100, volume: 1, isHeld: true })),
  );
  expect(Math.max(...samples.map(Math.abs))).toBeLessThan(1);
  expect(Math.abs(samples[0] ?? 1) + Math.abs(samples.at(-1) ?? 1)).toBeLessThan(0.1);
});

test('a mistyped note is an error', () => {
  expect(() => synthesise([{ wave: 'sine', notes: 'H4', stepMs: 10 }])).toThrow('H4 is not a note');
});
