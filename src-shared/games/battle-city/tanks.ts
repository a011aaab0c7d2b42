import type { Point } from '../grid/direction';
import type { EnemyKind, State, Tank } from './state';
import { tilePixels } from './terrain';

export const tankTiles = 2;
export const tankPixels = tankTiles * tilePixels;
export const mostStars = 3;

/** Speeds are in pixels a tick. */
export const enemyTraits: Record<
  EnemyKind,
  { speed: number; shellSpeed: number; hits: number; points: number }
> = {
  nipper: { speed: 0.5, shellSpeed: 2, hits: 1, points: 100 },
  skitter: { speed: 1, shellSpeed: 2, hits: 1, points: 200 },
  spitter: { speed: 0.5, shellSpeed: 4, hits: 1, points: 300 },
  hermit: { speed: 0.5, shellSpeed: 2, hits: 4, points: 400 },
};

export function speedOf(tank: Tank): number {
  return tank.kind === 'keeper' ? 0.75 : enemyTraits[tank.kind].speed;
}

export function starsOf(state: State, tank: Tank): number {
  return tank.seat === null ? 0 : (state.players[tank.seat]?.pearls ?? 0);
}

export function gunOf(state: State, tank: Tank) {
  const pearls = starsOf(state, tank);
  const playerSpeed = pearls >= 1 ? 4 : 2;
  return {
    speed: tank.kind === 'keeper' ? playerSpeed : enemyTraits[tank.kind].shellSpeed,
    shellsInFlight: pearls >= 2 ? 2 : 1,
    cutsRock: pearls >= mostStars,
  };
}

export function addTank(
  state: State,
  tank: Pick<Tank, 'kind' | 'seat' | 'strategy' | 'x' | 'y'> & Partial<Tank>,
): Tank {
  const facing = tank.kind === 'keeper' ? 'up' : 'down';
  const added: Tank = {
    id: state.nextId++,
    facing,
    hitsLeft: tank.kind === 'keeper' ? 1 : enemyTraits[tank.kind].hits,
    isCarrier: false,
    entryTicks: 0,
    shieldTicks: 0,
    stunTicks: 0,
    reloadTicks: 0,
    slidePixels: 0,
    stillTicks: 0,
    goal: null,
    roamTicks: 0,
    roamDirection: facing,
    ...tank,
  };
  state.tanks.push(added);
  return added;
}

/** Of anything the size of a tank. */
export function centreOf({ x, y }: Point): Point {
  return { x: x + tankPixels / 2, y: y + tankPixels / 2 };
}

export function overlap(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < tankPixels && Math.abs(a.y - b.y) < tankPixels;
}

/** The tile nearest to the top left corner: where routes take a tank to be. */
export function tileOf({ x, y }: Point): Point {
  return { x: Math.round(x / tilePixels), y: Math.round(y / tilePixels) };
}

export function pixelOf({ x, y }: Point): Point {
  return { x: x * tilePixels, y: y * tilePixels };
}

export function activeEnemies(state: State): Tank[] {
  return state.tanks.filter((tank) => tank.seat === null && tank.entryTicks === 0);
}

export function activePlayerTanks(state: State): Tank[] {
  return state.tanks.filter((tank) => tank.seat !== null && tank.entryTicks === 0);
}
