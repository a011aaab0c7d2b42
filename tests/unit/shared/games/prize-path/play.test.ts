import { expect, test } from 'vitest';
import { scoreOf } from '@shared/games/prize-path/board';
import { boardRows } from '@shared/games/prize-path/board-text';
import { canFinish, dailySeed, hintFor, prizePathRules as rules } from '@shared/games/prize-path/play';
import { analyse } from '@shared/games/prize-path/search';

const after = (path: string) => ({ ...rules.start(1), path });

test('a board number means the same board in every release', () => {
  expect(boardRows(rules.start(dailySeed('2026-12-25')).board).join(' ')).toMatchInlineSnapshot(
    `"0100030 1211100 1111010 1111111 1120110 0100002 0000102 3000031 0220110"`,
  );
});

test('dealt boards have the prizes of the original event', () => {
  for (let seed = 0; seed < 200; seed++) {
    const { prizes, start } = rules.start(seed).board;
    const cellsWorth = (worth: number) => [...prizes.keys()].filter((cell) => prizes[cell] === worth);
    expect(cellsWorth(3)).toHaveLength(3);
    expect([0, 5, 49, 54]).toEqual(expect.arrayContaining(cellsWorth(3)));
    expect([6, 7, 8]).toContain(cellsWorth(2).length);
    expect(cellsWorth(0)).toHaveLength(63 - 35);
    expect(prizes[start]).toBe(0);
  }
});

test('a move may not revisit a cell, leave the board or be the sixteenth', () => {
  expect(rules.play(after('U'), 'L')?.path).toBe('UL');
  expect(rules.play(after('ULD'), 'R')).toBeUndefined();
  expect(rules.play(after('LLL'), 'L')).toBeUndefined();
  expect(rules.play(after('RRR'), 'R')).toBeUndefined();
  expect(rules.outcome(after('UUUULLLDDDDDDDD'))).toBe('won');
  expect(rules.play(after('UUUULLLDDDDDDDD'), 'R')).toBeUndefined();
});

test('a dead end is foreseen while there are still moves to make', () => {
  expect(canFinish(after('LLLUURRUU'))).toBe(true);
  expect(canFinish(after('LLLUURRUUL'))).toBe(false);
  expect(rules.outcome(after('LLLUURRUUL'))).toBe('playing');
  expect(hintFor(after('LLLUURRUUL'))).toBeUndefined();
  expect(rules.outcome(after('LLLUURRUULLDR'))).toBe('lost');
});

test.each(['', 'DR', 'LLLUURRU'])(
  'following the hints from "%s" gives the best score still possible',
  (opening) => {
    let state = after(opening);
    while (rules.outcome(state) === 'playing') state = rules.play(state, hintFor(state)!)!;
    expect(state.path).toHaveLength(15);
    expect(scoreOf(state.board, state.path)).toBe(
      analyse(state.board, opening).histogram.findLastIndex(Boolean),
    );
  },
);
