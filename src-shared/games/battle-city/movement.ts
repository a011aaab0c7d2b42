/**
 * A tank only drives while its sides lie on tile edges. Its front then spans exactly two tiles, and nothing mobile
 * and solid is narrower than it is, so two feelers at the front corners find every obstacle.
 */
import { isHorizontal, moved, type Direction, type Point } from '../grid/direction';
import type { Event, State, Tank } from './state';
import { centreOf, overlap, speedOf, tankPixels } from './tanks';
import { Ground, stopsTanks, tilePixels, tileUnder } from './terrain';

const finestStepPixels = 0.25;
const slideLengthPixels = 28;
/** The first part of a slide cannot be steered. */
const steerableSlidePixels = 16;

export function feelers({ x, y }: Point, direction: Direction): [Point, Point] {
  const far = tankPixels - finestStepPixels;
  const front = direction === 'right' || direction === 'down' ? far : 0;
  return isHorizontal(direction)
    ? [
        { x: x + front, y },
        { x: x + front, y: y + far },
      ]
    : [
        { x, y: y + front },
        { x: x + far, y: y + front },
      ];
}

function covers(tank: Tank, { x, y }: Point): boolean {
  return x >= tank.x && x < tank.x + tankPixels && y >= tank.y && y < tank.y + tankPixels;
}

/** What the feelers of `tank` would touch at `place`. The border counts as a wall. */
export function obstacleAt(
  state: State,
  tank: Tank,
  place: Point,
  direction: Direction,
): 'wall' | 'tank' | null {
  const [first, second] = feelers(place, direction);
  if (stopsTanks(tileUnder(state.terrain, first)) || stopsTanks(tileUnder(state.terrain, second)))
    return 'wall';
  return state.tanks.some((other) => other !== tank && (covers(other, first) || covers(other, second)))
    ? 'tank'
    : null;
}

/** Snaps sideways onto the nearest tile edge, or onto the other one when a tank is in the way. */
function align(state: State, tank: Tank): boolean {
  const axis = isHorizontal(tank.facing) ? 'y' : 'x';
  const nearest = Math.round(tank[axis] / tilePixels) * tilePixels;
  if (nearest === tank[axis]) return true;
  for (const edge of [nearest, nearest + Math.sign(tank[axis] - nearest) * tilePixels]) {
    const place = { x: tank.x, y: tank.y, [axis]: edge };
    if (state.tanks.some((other) => other !== tank && overlap(other, place))) continue;
    tank[axis] = edge;
    return true;
  }
  return false;
}

function advance(state: State, tank: Tank): boolean {
  if (!align(state, tank)) return false;
  for (let pixels = speedOf(tank); pixels > 0; pixels -= finestStepPixels) {
    const place = moved(tank, tank.facing, pixels);
    if (obstacleAt(state, tank, place, tank.facing)) continue;
    tank.x = place.x;
    tank.y = place.y;
    return true;
  }
  return false;
}

export function drive(state: State, tank: Tank, direction: Direction | null, events: Event[]): void {
  const isOnIce = tank.seat !== null && tileUnder(state.terrain, centreOf(tank)) === Ground.ice;
  if (!isOnIce) tank.slidePixels = 0;
  const steered = tank.slidePixels > steerableSlidePixels ? null : direction;
  if (steered) {
    if (isOnIce && (tank.slidePixels === 0 || steered !== tank.facing)) {
      tank.slidePixels = slideLengthPixels;
      events.push({ type: 'slide' });
    }
    tank.facing = steered;
  }
  const hasMoved = (steered !== null || tank.slidePixels > 0) && advance(state, tank);
  // Driving on keeps the steerable part of the slide in hand for when the key is let go.
  if (!hasMoved) tank.slidePixels = 0;
  else if (!steered) tank.slidePixels = Math.max(0, tank.slidePixels - speedOf(tank));
  tank.stillTicks = hasMoved ? 0 : tank.stillTicks + 1;
}
