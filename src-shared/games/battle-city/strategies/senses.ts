/** What any strategy can find out about a tank's surroundings. Nothing here changes the state. */
import {
  directions,
  isHorizontal,
  moved,
  opposites,
  vectors,
  type Direction,
  type Point,
} from '../../grid/direction';
import type { DistanceField } from '../../grid/distance-field';
import { obstacleAt } from '../movement';
import { frontTiles, nextStep } from '../routes';
import { cancelReachPixels, hitReachPixels } from '../shells';
import type { State, Tank } from '../state';
import { centreOf, pixelOf, speedOf, tankPixels, tileOf } from '../tanks';
import { Ground, isRingTile, stopsShells, tileAt, tilePixels } from '../terrain';

export interface Sighting {
  readonly direction: Direction;
  /** Between the centres, along the line of fire. */
  readonly distancePixels: number;
}

/** Where `tank` would be after turning to `direction`, snap included. */
export function placeAfterTurn(tank: Tank, direction: Direction): Point {
  const snapped = pixelOf(tileOf(tank));
  return isHorizontal(direction) ? { x: tank.x, y: snapped.y } : { x: snapped.x, y: tank.y };
}

/** The way to fire so that a shell passes within `reachPixels` of `point`, walls aside. */
export function lineUp(tank: Tank, point: Point, reachPixels = hitReachPixels): Sighting | undefined {
  const centre = centreOf(tank);
  const [across, down] = [point.x - centre.x, point.y - centre.y];
  const isAcross = Math.abs(across) > Math.abs(down);
  const direction = isAcross ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up';
  const muzzle = centreOf(placeAfterTurn(tank, direction));
  if (Math.abs(isAcross ? point.y - muzzle.y : point.x - muzzle.x) >= reachPixels) return undefined;
  return { direction, distancePixels: Math.abs(isAcross ? across : down) };
}

/** The first thing that would stop a shell; the border counts as steel. */
export function firstWall(state: State, tank: Tank, direction: Direction) {
  const from = tileOf(tank);
  for (let distance = 1; ; distance++) {
    const walls = frontTiles(moved(from, direction, distance), direction)
      .map(({ x, y }) => ({ ground: tileAt(state.terrain, x, y), isRing: isRingTile(x, y) }))
      .filter(({ ground }) => stopsShells(ground));
    if (walls.length === 0) continue;
    return {
      distancePixels: distance * tilePixels,
      isBrick: walls.every(({ ground }) => ground === Ground.brick),
      isHome: walls.some(({ ground, isRing }) => isRing || ground === Ground.base),
    };
  }
}

/** The nearest of `targets` that a shell would reach. */
export function clearShot(state: State, tank: Tank, targets: readonly Tank[]): Sighting | undefined {
  return targets
    .flatMap((target) => lineUp(tank, centreOf(target)) ?? [])
    .filter(
      ({ direction, distancePixels }) =>
        distancePixels - tilePixels <= firstWall(state, tank, direction).distancePixels,
    )
    .sort((a, b) => a.distancePixels - b.distancePixels)[0];
}

/** A hostile shell on its way that a shot could cancel. */
export function incomingShell(state: State, tank: Tank, withinPixels: number): Sighting | undefined {
  for (const shell of state.shells) {
    if ((shell.seat === null) === (tank.seat === null)) continue;
    const sighting = lineUp(tank, shell, cancelReachPixels);
    if (sighting?.direction !== opposites[shell.direction] || sighting.distancePixels > withinPixels)
      continue;
    if (sighting.distancePixels <= firstWall(state, tank, sighting.direction).distancePixels) return sighting;
  }
  return undefined;
}

export function obstacleTowards(state: State, tank: Tank, direction: Direction, pixels = 1) {
  return obstacleAt(state, tank, moved(placeAfterTurn(tank, direction), direction, pixels), direction);
}

export function openDirections(state: State, tank: Tank): Direction[] {
  return directions.filter((direction) => !obstacleTowards(state, tank, direction, tankPixels / 8));
}

export function isAtJunction(tank: Tank): boolean {
  const corner = pixelOf(tileOf(tank));
  return Math.abs(corner.x - tank.x) + Math.abs(corner.y - tank.y) < speedOf(tank);
}

/** The way along a route; undefined at its end. A turn waits for the tile's edge, so that the snap does not show. */
export function follow(field: DistanceField, tank: Tank): Direction | undefined {
  const tile = tileOf(tank);
  const step = nextStep(field, tile, tank.facing);
  if (!step || step === opposites[tank.facing] || tank.stillTicks > 0) return step;
  const corner = pixelOf(tile);
  const heading = vectors[tank.facing];
  const pixelsToGo = (corner.x - tank.x) * heading.x + (corner.y - tank.y) * heading.y;
  return pixelsToGo >= speedOf(tank) ? tank.facing : step;
}
