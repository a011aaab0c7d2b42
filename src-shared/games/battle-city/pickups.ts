import { assertNever } from '../../assert-never';
import { distanceAt } from '../grid/distance-field';
import { pick } from '../random';
import { playerEntries } from './stage';
import { routesTo } from './routes';
import { award } from './score';
import type { Event, PickupKind, Player, State, Tank } from './state';
import { activeEnemies, activePlayerTanks, centreOf, mostStars, overlap, tankPixels, tileOf } from './tanks';
import { Ground, ringTiles, setTile, tilePixels } from './terrain';

export const pickupPoints = 500;
const bubbleTicks = 640;
export const anchorTicks = 640;
export const seawallTicks = 1280;
export const seawallWarningTicks = 192;

const draw: readonly PickupKind[] = ['pearl', 'pearl', 'wave', 'wave', 'bubble', 'anchor', 'seawall', 'buoy'];
const spotPixels = [24, 72, 120, 168];
const spots = spotPixels.flatMap((y) => spotPixels.map((x) => ({ x, y })));
const tilesAround = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** Drops only where a player's tank can get at it, unless the stage has no such spot. */
export function dropPickup(state: State, events: Event[]): void {
  const { breaching } = routesTo(state.terrain, playerEntries);
  const reachable = spots.filter((spot) => {
    const tile = tileOf(spot);
    return tilesAround.some(({ x, y }) => distanceAt(breaching, { x: tile.x + x, y: tile.y + y }) < Infinity);
  });
  const spot = pick(state.random, reachable.length > 0 ? reachable : spots);
  state.pickup = { ...spot, kind: pick(state.random, draw) };
  events.push({ type: 'dropped', at: centreOf(spot) });
}

/** Leaves a gap where a tank stands, so that none is ever walled in. */
export function buildRing(state: State, ground: Ground): void {
  const spans = (start: number, tile: number) =>
    start < (tile + 1) * tilePixels && start + tankPixels > tile * tilePixels;
  for (const { x, y } of ringTiles) {
    if (!state.tanks.some((tank) => spans(tank.x, x) && spans(tank.y, y)))
      setTile(state.terrain, x, y, ground);
  }
}

function apply(state: State, kind: PickupKind, tank: Tank, player: Player, events: Event[]): void {
  switch (kind) {
    case 'pearl':
      player.pearls = Math.min(mostStars, player.pearls + 1);
      break;
    case 'wave': {
      const swept = activeEnemies(state);
      state.tanks = state.tanks.filter((other) => !swept.includes(other));
      for (const enemy of swept)
        events.push({ type: 'destroyed', at: centreOf(enemy), kind: enemy.kind, points: 0 });
      break;
    }
    case 'bubble':
      tank.shieldTicks = bubbleTicks;
      break;
    case 'anchor':
      state.freezeTicks = anchorTicks;
      break;
    case 'seawall':
      state.seawallTicks = seawallTicks;
      buildRing(state, Ground.steel);
      break;
    case 'buoy':
      player.lives++;
      break;
    default:
      assertNever(kind);
  }
}

export function tickPickups(state: State, events: Event[]): void {
  if (state.freezeTicks > 0) state.freezeTicks--;
  if (state.seawallTicks > 0 && --state.seawallTicks === 0) buildRing(state, Ground.brick);
  const { pickup } = state;
  const tank = pickup && activePlayerTanks(state).find((playerTank) => overlap(playerTank, pickup));
  const player = state.players[tank?.seat ?? -1];
  if (!pickup || !tank || !player) return;
  state.pickup = null;
  events.push({ type: 'collected', at: centreOf(pickup), kind: pickup.kind });
  award(player, pickupPoints, events);
  apply(state, pickup.kind, tank, player, events);
}
