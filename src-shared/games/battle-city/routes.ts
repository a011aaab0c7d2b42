/**
 * Routes over the live terrain. All that is remembered here follows from the terrain alone, so a game that is
 * saved and continued, with nothing remembered, plays on exactly as it would have.
 */
import { directions, isHorizontal, moved, type Direction, type Point } from '../grid/direction';
import { distanceAt, downhill, type DistanceField } from '../grid/distance-field';
import { measureClearance, searchRoutes, type Clearance } from './clearance';
import { tankTiles } from './tanks';
import { fieldTiles, Ground, isRingTile, stopsTanks, tileAt, type Terrain } from './terrain';

export interface Routes {
  /** Round every wall. */
  readonly open: DistanceField;
  /** Through brick, which has to be shot away; never through the base's ring. */
  readonly breaching: DistanceField;
}

interface Survey {
  readonly revision: number;
  readonly open: Clearance;
  readonly breaching: Clearance;
  readonly routes: Map<string, Routes>;
}

const grid = { width: fieldTiles, height: fieldTiles };
const mostRememberedRoutes = 64;
const surveys = new WeakMap<Terrain, Survey>();

export function survey(terrain: Terrain): Survey {
  const known = surveys.get(terrain);
  if (known?.revision === terrain.revision) return known;
  const fresh = {
    revision: terrain.revision,
    open: measureClearance(grid, (x, y) => stopsTanks(tileAt(terrain, x, y))),
    breaching: measureClearance(grid, (x, y) => {
      const ground = tileAt(terrain, x, y);
      return stopsTanks(ground) && (ground !== Ground.brick || isRingTile(x, y));
    }),
    routes: new Map<string, Routes>(),
  };
  surveys.set(terrain, fresh);
  return fresh;
}

function remembered(terrain: Terrain, key: string, findGoals: () => readonly Point[]): Routes {
  const { open, breaching, routes } = survey(terrain);
  let found = routes.get(key);
  if (!found) {
    if (routes.size >= mostRememberedRoutes) routes.clear();
    const goals = findGoals();
    found = {
      open: searchRoutes(open, goals, tankTiles),
      breaching: searchRoutes(breaching, goals, tankTiles),
    };
    routes.set(key, found);
  }
  return found;
}

function keyOf(tiles: readonly Point[]): string {
  return tiles.map(({ x, y }) => y * fieldTiles + x).join();
}

export function routesTo(terrain: Terrain, tiles: readonly Point[]): Routes {
  return remembered(terrain, keyOf(tiles), () => tiles);
}

/** The two tiles that the front of a tank at `tile` covers when it faces `direction`. */
export function frontTiles(tile: Point, direction: Direction): [Point, Point] {
  const first = direction === 'right' || direction === 'down' ? moved(tile, direction) : tile;
  return [first, moved(first, isHorizontal(direction) ? 'down' : 'right')];
}

/** The places in line with `target`, within range, with nothing between but what shells cross or wear away. */
function firingPosts(terrain: Terrain, target: Point, rangeTiles: number, throughBrick: boolean): Point[] {
  const posts: Point[] = [];
  const isCover = ({ x, y }: Point) => {
    const ground = tileAt(terrain, x, y);
    return ground === Ground.steel || ground === Ground.base || (ground === Ground.brick && !throughBrick);
  };
  for (const direction of directions) {
    for (let distance = 1; distance <= rangeTiles; distance++) {
      const post = moved(target, direction, distance);
      if (frontTiles(post, direction).some(isCover)) break;
      if (distance >= tankTiles) posts.push(post);
    }
  }
  return posts;
}

/** Routes to wherever one of `targets` can be shot from. */
export function routesToAttack(
  terrain: Terrain,
  targets: readonly Point[],
  rangeTiles: number,
  throughBrick = true,
): Routes {
  return remembered(terrain, `${keyOf(targets)} ${rangeTiles} ${throughBrick}`, () =>
    targets.flatMap((target) => firingPosts(terrain, target, rangeTiles, throughBrick)),
  );
}

export interface Route {
  readonly field: DistanceField;
  /** In tiles; Infinity when there is no way. */
  readonly cost: number;
}

/** The open route, unless breaching is still shorter with `breachCostTiles` added. */
export function cheaperRoute({ open, breaching }: Routes, from: Point, breachCostTiles: number): Route {
  const around = distanceAt(open, from);
  const through = distanceAt(breaching, from) + breachCostTiles;
  return around <= through ? { field: open, cost: around } : { field: breaching, cost: through };
}

/** Keeps straight on where that is as short as turning. */
export function nextStep(field: DistanceField, from: Point, facing: Direction): Direction | undefined {
  const choices = downhill(field, from);
  return choices.includes(facing) ? facing : choices[0];
}

export function tracePath(field: DistanceField, from: Point, facing: Direction): Point[] {
  const step = nextStep(field, from, facing);
  return step ? [from, ...tracePath(field, moved(from, step), step)] : [from];
}
