// Seeded games without a window: the demo player on stage 1, then one refereed and one unopposed game on each stage.
// Nothing is timed by a clock, so the figures are the same on any machine.
import { difficulties } from '@shared/games/battle-city/state';
import { stages } from '@shared/games/battle-city/stages';
import { test } from '../support/app';
import { playStage, referee, unopposedTicks } from '../support/battle-city';
import { report } from './measure';

const seeds = Array.from({ length: 100 }, (_, index) => index + 1);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test('Battle City: the demo player against each strategy', () => {
  let easierClears: number | undefined;
  for (const difficulty of difficulties) {
    const games = seeds.map((seed) => playStage(seed, { difficulty }));
    const clears = games.filter(({ isCleared }) => isCleared).length;
    const kills = sum(games.map((game) => game.kills)) / games.length;
    const livesLeft = sum(games.map(({ state }) => state.players[0]?.lives ?? 0)) / games.length;
    report(
      `Battle City: stage 1 cleared on ${difficulty}, of 100`,
      clears,
      '',
      easierClears === undefined ? { atLeast: 51 } : { atMost: easierClears - 5 },
      `(mean ${kills.toFixed(1)} kills, ${livesLeft.toFixed(2)} lives left)`,
    );
    easierClears = clears;
  }
});

test('Battle City: every stage', () => {
  for (const difficulty of difficulties) {
    const setups = stages.map((_, index) => ({ difficulty, stageNumber: index + 1 }));
    const slowestTicks = Math.max(...setups.map((setup) => unopposedTicks(setup.stageNumber, setup)));
    report(`Battle City: slowest unopposed win on ${difficulty}`, slowestTicks / 60, ' s', { atMost: 180 });
    const games = setups.map((setup) => playStage(setup.stageNumber, setup, referee()));
    const details = `(${sum(games.map(({ ticks }) => ticks))} ticks with no overlap or jam)`;
    const clears = games.filter(({ isCleared }) => isCleared).length;
    report(`Battle City: stages cleared on ${difficulty}, of ${stages.length}`, clears, '', {}, details);
  }
});
