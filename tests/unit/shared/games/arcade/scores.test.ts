import { expect, test } from 'vitest';
import { type ScoreTable, type Scores, freeReplaySlot, rankOf, withEntry } from '@shared/games/arcade/scores';

const points: ScoreTable = { id: 'points', title: 'Points' };
const moves: ScoreTable = { id: 'moves', title: 'Moves', isLowerBetter: true };

function entered(table: ScoreTable, results: readonly (readonly [score: number, tieBreak?: number])[]) {
  let scores: Scores = {};
  for (const [index, [score, tieBreak]] of results.entries()) {
    const rank = rankOf(scores, table, { table: table.id, score, tieBreak, detail: '' });
    const entry = {
      name: `#${index}`,
      score,
      tieBreak,
      detail: '',
      timeMs: 0,
      replaySlot: freeReplaySlot(scores),
    };
    if (rank) scores = withEntry(scores, table, rank, entry);
  }
  return scores[table.id] ?? [];
}

test('the higher score leads, and of equal ones the earlier', () => {
  expect(entered(points, [[10], [30], [10], [20]]).map(({ name }) => name)).toEqual(['#1', '#3', '#0', '#2']);
});

test('where lower is better the fewest lead, then the lower tie-break', () => {
  expect(
    entered(moves, [
      [12, 50],
      [9, 80],
      [12, 40],
    ]).map(({ name }) => name),
  ).toEqual(['#1', '#2', '#0']);
});

test('ten entries are kept, each with its own replay, in at most eleven files', () => {
  const entries = entered(points, [...Array.from({ length: 50 }, (_, score) => [score] as const), [40]]);
  expect(entries.map(({ name }) => name)).toEqual(Array.from({ length: 10 }, (_, index) => `#${49 - index}`));
  const slots = entries.map(({ replaySlot }) => replaySlot ?? Infinity);
  expect(new Set(slots).size).toBe(10);
  expect(Math.max(...slots)).toBeLessThanOrEqual(10);
});
