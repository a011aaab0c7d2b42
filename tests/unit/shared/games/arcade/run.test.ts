import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Rewind } from '@shared/games/arcade/rewind';
import { maxInputChanges, recordedInputs, replayTicks, startRun, stepRun } from '@shared/games/arcade/run';
import { seal, unseal } from '@shared/games/arcade/seal';
import { TickClock } from '@shared/games/arcade/tick-clock';
import { type ArcadeRules, noInput } from '@shared/games/rules';

const counter: ArcadeRules<{ count: number }, never> = {
  version: 1,
  start: () => ({ count: 0 }),
  step: (state) => (state.count++, []),
  status: ({ count }) => ({ scores: [count], level: 1, outcome: 'playing' }),
};
const newRun = () => startRun(counter, 1, { mode: 'any', options: {}, startLevel: 1 });

describe('a run', () => {
  test('gives back every input that it was given', () => {
    const pad = fc.constantFrom(0, 1, 255);
    const input = fc.record(
      { pads: fc.tuple(pad, pad), pointerX: fc.constantFrom(undefined, 0, 400) },
      { noNullPrototype: true },
    );
    fc.assert(
      fc.property(fc.array(input, { maxLength: 200 }), (inputs) => {
        const run = newRun();
        for (const each of inputs) stepRun(counter, run, each);
        expect([...recordedInputs(run)]).toEqual(inputs);
        expect(replayTicks(run)).toBe(inputs.length);
      }),
      { seed: 1 },
    );
  });

  test('goes on past the limit of its recording, and says that its replay is not whole', () => {
    const run = newRun();
    for (let tick = 0; tick < maxInputChanges; tick++) stepRun(counter, run, { pads: [tick % 2, 0] });
    expect(run.isReplayWhole).toBe(true);
    stepRun(counter, run, { pads: [4, 0] });
    expect([run.isReplayWhole, run.inputs.length, run.state.count]).toEqual([
      false,
      2 * maxInputChanges,
      maxInputChanges + 1,
    ]);
  });

  test('rewinds by up to 30 seconds', () => {
    const run = newRun();
    const rewind = new Rewind();
    for (let tick = 0; tick < 3000; tick++) {
      rewind.remember(run);
      stepRun(counter, run, noInput);
    }
    rewind.stepBack(run);
    expect(run.state.count).toBe(2998);
    for (let tick = 0; tick < 3000; tick++) rewind.stepBack(run);
    expect([run.state.count, run.ticks]).toEqual([1200, 1200]);
  });
});

describe('the tick clock', () => {
  test.each([24, 30, 50, 59.94, 60, 75, 120, 144, 240])(
    'gives 60 ticks a second on a %d Hz screen',
    (rateHz) => {
      const clock = new TickClock();
      let ticks = 0;
      for (let frame = 0; frame <= rateHz * 100; frame++) ticks += clock.ticksDue((frame * 1000) / rateHz);
      expect(Math.abs(ticks - 6000)).toBeLessThanOrEqual(1);
    },
  );

  test('gives one tick to every frame of a jittery 60 Hz screen, at any phase', () => {
    const clock = new TickClock();
    clock.ticksDue(-8.3);
    clock.ticksDue(0);
    const ticks = Array.from({ length: 600 }, (_, frame) =>
      clock.ticksDue(((frame + 1) * 1000) / 60 + (frame % 2 ? 1 : -1)),
    );
    expect(new Set(ticks)).toEqual(new Set([1]));
  });

  test('does not make up for a stall or a pause', () => {
    const clock = new TickClock();
    clock.ticksDue(0);
    expect(clock.ticksDue(5000)).toBe(6);
    clock.stop();
    expect(clock.ticksDue(9000)).toBe(0);
  });
});

test('a saved game that is damaged, missing or from newer rules is refused with the reason; an older one opens', () => {
  const sealed = seal({ lives: 3 }, 2);
  expect(unseal(sealed, 2, 'It')).toEqual({ lives: 3 });
  expect(() => unseal({ ...sealed, json: '{"lives":8}' }, 2, 'It')).toThrow(/damaged/);
  expect(() => unseal(null, 2, 'It')).toThrow(/missing/);
  expect(() => unseal(sealed, 1, 'It')).toThrow(/newer version/);
  expect(unseal(sealed, 3, 'It')).toEqual({ lives: 3 });
});
