import { expect, test } from 'vitest';
import { dropPickup } from '@shared/games/battle-city/pickups';
import type { PickupKind, State } from '@shared/games/battle-city/state';
import { Ground, ringTiles, setTile, tileAt } from '@shared/games/battle-city/terrain';
import { arena, dummy, enemy, playerTank, playerOf, run, runUntil, shoot } from './arena';

function collect(state: State, kind: PickupKind) {
  const tank = state.tanks.find(({ seat }) => seat === 0) ?? playerTank(state, 16, 160);
  state.pickup = { kind, x: tank.x + 8, y: tank.y };
  run(state, 1);
  return tank;
}

const ring = (state: State) => new Set(ringTiles.map(({ x, y }) => tileAt(state.terrain, x, y)));

function drops(state: State, count: number) {
  return Array.from({ length: count }, () => {
    dropPickup(state, []);
    return state.pickup;
  }).filter((pickup) => pickup !== null);
}

test('a carrier drops one pickup, when first hit', () => {
  const state = arena();
  playerTank(state, 0, 64);
  dummy(state, 0, 16, 'hermit', { isCarrier: true });
  shoot(state);
  expect(state.pickup).not.toBeNull();
  state.pickup = null;
  shoot(state);
  expect(state.pickup).toBeNull();
});

test('pearls and waves are twice as likely as the rest, on 16 spots', () => {
  const all = drops(arena(), 4000);
  const eighths = (kind: PickupKind) => Math.round(all.filter((pickup) => pickup.kind === kind).length / 500);
  expect((['pearl', 'wave', 'bubble', 'anchor', 'seawall', 'buoy'] as const).map(eighths)).toEqual([
    2, 2, 1, 1, 1, 1,
  ]);
  expect(new Set(all.map(({ x, y }) => `${x} ${y}`)).size).toBe(16);
});

test('nothing drops where no keeper can go', () => {
  const state = arena(['', '', '', '', '', '', '~~~~~~~~~~~~~']);
  expect(Math.min(...drops(state, 200).map(({ y }) => y))).toBe(120);
});

test('each pickup pays 500; pearls stop at three; a buoy is a life', () => {
  const state = arena();
  for (let pearl = 0; pearl < 4; pearl++) collect(state, 'pearl');
  collect(state, 'buoy');
  expect(playerOf(state)).toMatchObject({ score: 2500, pearls: 3, lives: 4 });
  expect(state.pickup).toBeNull();
});

test('a wave destroys the enemies on the field, for no points', () => {
  const state = arena();
  dummy(state, 0, 0, 'hermit');
  const entering = dummy(state, 96, 0, 'nipper', { entryTicks: 30 });
  const tank = collect(state, 'wave');
  expect(state.tanks).toEqual([entering, tank]);
  expect(playerOf(state)).toMatchObject({ score: 500, kills: { hermit: 0 } });
});

test('a bubble shields for 640 ticks', () => {
  const state = arena();
  const tank = collect(state, 'bubble');
  expect(runUntil(state, () => tank.shieldTicks === 0)).toBe(640);
});

test('an anchor stops enemies moving and firing for 640 ticks', () => {
  const state = arena();
  collect(state, 'anchor');
  const held = enemy(state, 96, 0);
  expect(run(state, 640)).toEqual([]);
  expect(held).toMatchObject({ x: 96, y: 0 });
  run(state, 1);
  expect(held).not.toMatchObject({ x: 96, y: 0 });
});

test('a seawall is rock for 1,280 ticks, then whole coral', () => {
  const state = arena();
  setTile(state.terrain, 12, 23, Ground.sand);
  collect(state, 'seawall');
  run(state, 1279);
  expect(ring(state)).toEqual(new Set([Ground.steel]));
  run(state, 1);
  expect(ring(state)).toEqual(new Set([Ground.brick]));
});

test('a seawall is not built on a tank', () => {
  const state = arena();
  for (const x of [12, 13]) setTile(state.terrain, x, 23, Ground.sand);
  playerTank(state, 96, 171);
  collect(state, 'seawall');
  expect([11, 12, 13, 14].map((x) => tileAt(state.terrain, x, 23))).toEqual([
    Ground.steel,
    Ground.sand,
    Ground.sand,
    Ground.steel,
  ]);
});
