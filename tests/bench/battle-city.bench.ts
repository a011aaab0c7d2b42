// Seeded games without a window: ten by the demo player on each stage, then one refereed and one unopposed.
// Nothing is timed by a clock, so the figures are the same on any machine.
import { type Difficulty, difficulties } from '@shared/games/battle-city/state';
import { stages } from '@shared/games/battle-city/stages';
import { test } from '../support/app';
import { playStage, referee, unopposedTicks } from '../support/battle-city';
import { note, report } from './measure';

const seeds = Array.from({ length: 10 }, (_, index) => index + 1);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const openingPercent: Record<Difficulty, number> = { easy: 90, normal: 65, hard: 35 };
const tolerancePercent = 8;

for (const difficulty of difficulties) {
  test(`Battle City: the climb on ${difficulty}`, () => {
    const clears = stages.map(
      (_, index) =>
        seeds.filter((seed) => playStage(seed, { difficulty, stageNumber: index + 1 }).isCleared).length,
    );
    function reportStages(first: number, last: number, target: Parameters<typeof report>[3], details = '') {
      const counts = clears.slice(first - 1, last);
      const percent = (100 * sum(counts)) / (counts.length * seeds.length);
      const name = `Battle City on ${difficulty}: games won on stages ${first}–${last}`;
      report(name, percent, '%', target, `${details}(${counts.join(' ')})`);
      return percent;
    }
    const wanted = openingPercent[difficulty];
    const range = { atLeast: wanted - tolerancePercent, atMost: wanted + tolerancePercent };
    const opening = reportStages(1, 5, range, `about ${wanted}% `);
    for (const first of [6, 16, 26]) reportStages(first, first + 9, { atMost: opening - 1 });
    report(
      `Battle City on ${difficulty}: stages cleared at least once`,
      clears.filter(Boolean).length,
      '',
      difficulty === 'easy' ? { atLeast: stages.length } : {},
    );
  });
}

test('Battle City: every stage, refereed and unopposed', () => {
  for (const difficulty of difficulties) {
    const setups = stages.map((_, index) => ({ difficulty, stageNumber: index + 1 }));
    const slowestTicks = Math.max(...setups.map((setup) => unopposedTicks(setup.stageNumber, setup)));
    report(`Battle City on ${difficulty}: longest that unopposed enemies need`, slowestTicks / 60, ' s', {
      atMost: 180,
    });
    const games = setups.map((setup) => playStage(setup.stageNumber, setup, referee()));
    note(
      `Battle City: ticks with no overlap or jam on ${difficulty}`,
      sum(games.map(({ ticks }) => ticks)),
      '',
    );
  }
});
