import { expect, test } from 'vitest';
import { levelFormat } from '@shared/games/battle-city/level-format';
import { buildTerrain, enemyQueue, stamps } from '@shared/games/battle-city/stage';
import { stages } from '@shared/games/battle-city/stages';
import { difficulties, enemyKinds } from '@shared/games/battle-city/state';
import { Ground, tileAt } from '@shared/games/battle-city/terrain';
import { playStage, referee, unopposedTicks } from '../../../../support/battle-city';
import { stageRows } from './arena';

const stageNumbers = stages.map((_, index) => index + 1);

test('there are 35 well-formed, playable stages of 20 enemies', () => {
  expect(new Set(stages.map(({ name }) => name)).size).toBe(35);
  for (const stage of stages) {
    expect(
      stage.rows.map((row) => row.length),
      stage.name,
    ).toEqual(Array<number>(13).fill(13));
    expect(
      stage.rows
        .join('')
        .split('')
        .filter((symbol) => !stamps[symbol]),
      stage.name,
    ).toEqual([]);
    expect(
      enemyQueue(stage).filter((kind) => enemyKinds.includes(kind)),
      stage.name,
    ).toHaveLength(20);
    expect(levelFormat.problemWith(stage.rows), stage.name).toBeUndefined();
  }
});

test('any two stages differ in at least 40 blocks', () => {
  const maps = stages.map(({ rows }) => rows.join('').split(''));
  const differences = maps.flatMap((map, index) =>
    maps.slice(0, index).map((other) => map.filter((symbol, at) => symbol !== other[at]).length),
  );
  expect(Math.min(...differences)).toBeGreaterThanOrEqual(40);
});

test('construction has 14 stamps, and none can cover an entry or the lighthouse', () => {
  expect(levelFormat.brushes).toHaveLength(14);
  const terrain = buildTerrain(Array<string>(13).fill('@'.repeat(13)));
  expect([0, 12, 24].map((x) => tileAt(terrain, x, 0))).toEqual([Ground.sand, Ground.sand, Ground.sand]);
  expect([8, 11, 12, 16].map((x) => tileAt(terrain, x, 24))).toEqual([
    Ground.sand,
    Ground.brick,
    Ground.base,
    Ground.sand,
  ]);
});

test('a constructed stage that strands a tank is refused, by name', () => {
  expect(levelFormat.problemWith(stageRows(['.@', '~']))).toMatch(/left enemy entry/);
  const rows = stageRows([]).with(11, '.......@@....').with(12, '.......@.@...');
  expect(levelFormat.problemWith(rows)).toMatch(/second player/);
  expect(levelFormat.problemWith(stageRows(['.#', '#']))).toBeUndefined();
});

test.each(difficulties)('on %s, unopposed enemies put the lighthouse out on every stage', (difficulty) => {
  const slow = stageNumbers.filter(
    (stageNumber) => unopposedTicks(stageNumber, { difficulty, stageNumber }) > 180 * 60,
  );
  expect(slow).toEqual([]);
});

test('in a game on every stage no tank overlaps a wall or a tank, or stands for five seconds', () => {
  for (const stageNumber of stageNumbers) {
    const setup = {
      stageNumber,
      difficulty: difficulties[stageNumber % 3],
      crew: stageNumber % 2 ? 'ally' : 'solo',
    } as const;
    expect(playStage(stageNumber, setup, referee()).state.phase).not.toBe('battle');
  }
});

test('the demo player usually clears stage 1 on easy, and does worse on hard', () => {
  const clears = (difficulty: 'easy' | 'hard') =>
    [1, 2, 3, 4, 5, 6].filter((seed) => playStage(seed, { difficulty }).isCleared).length;
  expect(clears('easy')).toBeGreaterThanOrEqual(5);
  expect(clears('hard')).toBeLessThanOrEqual(3);
});
