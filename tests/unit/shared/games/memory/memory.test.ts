import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseCard, forgottenMatches, perfectRecallMoves } from '@shared/games/memory/recall';
import {
  type Table,
  flip,
  isFaceUp,
  levels,
  memoryRules,
  movesMade,
  outcomeOf,
  pairsOf,
  settled,
} from '@shared/games/memory/rules';

/** Cards 0 and 1 match, 2 and 3, and so on. */
function inOrder(playerCount: 1 | 2, ...cards: number[]): Table {
  const table = memoryRules(1, playerCount).start(1);
  return cards.reduce((now, card) => flip(now, card)!, {
    ...table,
    faces: table.faces.map((_, card) => card >> 1),
  });
}

function playedOut(seed: number, capacity: number): Table {
  let table = memoryRules(1, 1).start(seed);
  while (outcomeOf(table) === 'playing') table = flip(settled(table), chooseCard(table, capacity))!;
  return table;
}

function meanMoves(capacity: number, games: number): number {
  return (
    Array.from({ length: games }, (_, seed) => movesMade(playedOut(seed * 1009, capacity))).reduce(
      (a, b) => a + b,
    ) / games
  );
}

test('a seed deals the same cards in every release, as replays need', () => {
  expect(memoryRules(1, 1).start(1).faces.join()).toMatchInlineSnapshot(
    `"1,16,9,12,2,12,5,10,10,2,1,6,5,6,16,9"`,
  );
});

test.each(levels.map((size, index) => ({ ...size, level: index + 1 })))(
  'level $level deals each face twice',
  ({ level, columns, rows }) => {
    const { faces } = memoryRules(level, 1).start(level);
    expect(faces).toHaveLength(columns * rows);
    for (const face of faces) expect(faces.filter((other) => other === face)).toHaveLength(2);
  },
);

test('a match stays up and keeps the turn; a miss turns back and passes it', () => {
  const table = settled(inOrder(2, 0, 1, 2, 4));
  expect([0, 1, 2, 4].map((card) => isFaceUp(table, card))).toEqual([true, true, false, false]);
  expect([inOrder(2, 0, 1).turn, table.turn, movesMade(table)]).toEqual([0, 1, 2]);
  expect(pairsOf(inOrder(2, 0, 2, 4, 5), 1)).toBe(1);
});

test('the player with more pairs wins', () => {
  const from = (first: number, end = 16) => Array.from({ length: end - first }, (_, index) => first + index);
  expect(outcomeOf(inOrder(2, ...from(0)))).toBe('won');
  expect(outcomeOf(inOrder(2, 14, 12, ...from(0)))).toBe('lost');
  expect(outcomeOf(inOrder(2, ...from(0, 8), 14, 12, ...from(8)))).toBe('drawn');
});

test('no run of clicks shows three unmatched cards or miscounts', () => {
  const clicks = fc.array(fc.option(fc.integer({ min: -1, max: 16 })), { minLength: 100, maxLength: 400 });
  const property = fc.property(fc.nat(), clicks, (seed, cards) => {
    let table = memoryRules(1, 1).start(seed);
    let turnedCount = 0;
    for (const card of cards) {
      const next = card === null ? settled(table) : (flip(table, card) ?? table);
      turnedCount += table.faces.filter((_, each) => !isFaceUp(table, each) && isFaceUp(next, each)).length;
      table = next;
      expect(
        table.faces.filter((_, each) => isFaceUp(table, each)).length - 2 * pairsOf(table, 0),
      ).toBeLessThan(3);
      expect(movesMade(table)).toBe(Math.floor(turnedCount / 2));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('perfect recall needs 12.393 moves for 8 pairs, by calculation and by play', () => {
  expect([1, 2].map(perfectRecallMoves)).toEqual([1, expect.closeTo(8 / 3)]);
  expect(perfectRecallMoves(8)).toBeCloseTo(12.393, 3);
  expect(meanMoves(Infinity, 3000)).toBeCloseTo(12.393, 1);
});

test('the computer plays better the more it remembers', () => {
  const means = [0, 2, 4, 6, 36].map((capacity) => meanMoves(capacity, 150));
  expect(means).toEqual(means.toSorted((a, b) => b - a));
  // With no memory, and no peeking, n pairs take n² moves.
  expect(Math.abs(means[0]! - 64)).toBeLessThan(6);
});

test('only a miss on a card already seen counts as forgotten', () => {
  expect(forgottenMatches(inOrder(1, 0, 2, 4, 1))).toBe(0);
  expect(forgottenMatches(inOrder(1, 0, 2, 1, 4))).toBe(1);
  expect(forgottenMatches(playedOut(5, Infinity))).toBe(0);
});
