import { expect, test } from 'vitest';
import { fire } from '@shared/games/battle-city/shells';
import { Ground, pieceAt } from '@shared/games/battle-city/terrain';
import { arena, countPieces, dummy, go, playerTank, playerOf, run, runUntil, shoot, trigger } from './arena';

/** Pieces of `ground` that one shot from below takes out of the block at (1, 1). */
function piecesLost(stamp: string, ground: Ground, pearls: number, x = 16): number {
  const state = arena(['', `.${stamp}`]);
  playerOf(state).pearls = pearls;
  playerTank(state, x, 64);
  const before = countPieces(state, ground);
  shoot(state);
  return before - countPieces(state, ground);
}

test('coral erodes in strips 4 px deep, nearest first', () => {
  const state = arena(['', '.#']);
  playerTank(state, 16, 32);
  const standing = () =>
    [4, 5, 6, 7].map((y) => [4, 5, 6, 7].map((x) => pieceAt(state.terrain, x, y)).join(''));
  shoot(state);
  expect(standing()).toEqual(['1111', '1111', '1111', '0000']);
  shoot(state);
  expect(standing()).toEqual(['1111', '1111', '0000', '0000']);
});

test('each half of the strip needs its own contact', () => {
  expect(piecesLost('#', Ground.brick, 0, 8)).toBe(2);
  expect(piecesLost('#', Ground.brick, 0, 0)).toBe(0);
});

test('only three pearls cut rock, and they cut 8 px deep', () => {
  expect([0, 1, 2, 3].map((pearls) => piecesLost('@', Ground.steel, pearls))).toEqual([0, 0, 0, 8]);
  expect([0, 1, 2, 3].map((pearls) => piecesLost('#', Ground.brick, pearls))).toEqual([4, 4, 4, 8]);
});

test.each([
  ['~', 100],
  ['%', 100],
  ['_', 100],
  ['@', 0],
  ['#', 0],
])('a shot across %s scores %i', (stamp, score) => {
  const state = arena(['', `.${stamp}`]);
  playerTank(state, 16, 64);
  dummy(state, 16, 0);
  shoot(state);
  expect(playerOf(state).score).toBe(score);
});

test.each([
  [0, 2, 1],
  [1, 4, 1],
  [2, 4, 2],
  [3, 4, 2],
])('with %i pearls shells fly at %i, %i at a time', (pearls, speed, count) => {
  const state = arena();
  playerOf(state).pearls = pearls;
  playerTank(state, 16, 192);
  run(state, 40, trigger);
  expect(state.shells.map((shell) => shell.speed)).toEqual(Array.from({ length: count }, () => speed));
});

test.each([
  ['nipper', 1, 100, 2],
  ['skitter', 1, 200, 2],
  ['spitter', 1, 300, 4],
  ['hermit', 4, 400, 2],
] as const)('a %s takes %i hits, pays %i and fires at speed %i', (kind, hits, points, speed) => {
  const state = arena();
  playerTank(state, 16, 64);
  const target = dummy(state, 16, 16, kind, { facing: 'up' });
  fire(state, target, []);
  expect(state.shells.splice(0)).toMatchObject([{ speed }]);
  target.reloadTicks = 0;
  for (let hit = 0; hit < hits; hit++) {
    expect(state.tanks).toContain(target);
    shoot(state);
  }
  expect(state.tanks).not.toContain(target);
  expect(playerOf(state)).toMatchObject({ score: points, kills: { [kind]: 1 } });
});

test.each([
  [9.75, 100],
  [10, 0],
])('a shell passing %d px from a tank’s centre scores %i', (offset, score) => {
  const state = arena();
  playerTank(state, 16, 64);
  dummy(state, 16 + offset, 16);
  shoot(state);
  expect(playerOf(state).score).toBe(score);
});

test.each([64, 65, 66, 67, 68, 69, 70, 71])('the fastest shells cancel head on from y = %i', (y) => {
  const state = arena();
  playerOf(state).pearls = 1;
  playerTank(state, 16, y);
  fire(state, dummy(state, 16, 0, 'spitter'), []);
  const events = [...run(state, 1, trigger), ...run(state, 60)];
  expect(events.filter(({ type }) => type !== 'fired')).toMatchObject([{ on: 'shell' }]);
});

test('enemy shells pass through enemies and through each other', () => {
  const state = arena();
  fire(state, dummy(state, 16, 0), []);
  fire(state, dummy(state, 16, 64, 'nipper', { facing: 'up' }), []);
  expect(run(state, 120)).toMatchObject([{ on: 'steel' }, { on: 'steel' }]);
  expect(state.tanks).toHaveLength(2);
});

test('a hit costs a life and the pearls, unless a shield is up', () => {
  const state = arena();
  playerOf(state).pearls = 2;
  playerTank(state, 16, 64, { shieldTicks: 40 });
  const attacker = dummy(state, 16, 0);
  fire(state, attacker, []);
  run(state, 40);
  expect(playerOf(state)).toMatchObject({ lives: 3, pearls: 2 });
  fire(state, attacker, []);
  run(state, 40);
  expect(playerOf(state)).toMatchObject({ lives: 2, pearls: 0 });
});

test('a partner’s shell holds a tank for 267 ticks and does no harm', () => {
  const state = arena([], { crew: 'pair' });
  playerTank(state, 16, 64);
  const partner = playerTank(state, 16, 16, { seat: 1 });
  runUntil(state, () => partner.stunTicks > 0, trigger);
  expect(runUntil(state, () => partner.x > 16, go('left'), go('right'))).toBe(268);
  expect(playerOf(state, 1).lives).toBe(3);
});

test('the player’s own third shell goes through the ring and loses the game', () => {
  const state = arena();
  playerTank(state, 96, 160, { facing: 'down' });
  shoot(state);
  shoot(state);
  expect(state.phase).toBe('battle');
  shoot(state);
  expect(state).toMatchObject({ phase: 'defeated', isLighthouseLit: false });
});
