import { bricksNear, cellBox } from './bricks';
import { hitBrick } from './damage';
import { destroyEnemyIn } from './enemies';
import { type Event, type Point, type State, boxAround, field, laserSize, overlaps, vausTop } from './state';

/** 150 ms */
const reloadTicks = 9;
/** Less than a brick's height, so a laser cannot skip one. */
const unitsPerTick = 15;
const cannonOffset = 39;

/** Returns whether the laser flies on. */
function advance(state: State, laser: Point, events: Event[]): boolean {
  laser.y -= unitsPerTick;
  const box = boxAround(laser, laserSize);
  const distance = (cell: number) => Math.abs(cellBox(cell).left + cellBox(cell).right - 2 * laser.x);
  const [cell] = bricksNear(state.bricks, box)
    .filter((near) => overlaps(box, cellBox(near)))
    .sort((a, b) => cellBox(b).top - cellBox(a).top || distance(a) - distance(b));
  if (cell !== undefined) hitBrick(state, cell, events);
  return cell === undefined && box.top > field.wall && !destroyEnemyIn(state, box, events);
}

export function moveLasers(state: State, isFiring: boolean, events: Event[]): void {
  const { vaus } = state;
  vaus.reloadTicks = Math.max(0, vaus.reloadTicks - 1);
  if (isFiring && vaus.form === 'laser' && vaus.reloadTicks === 0) {
    vaus.reloadTicks = reloadTicks;
    state.lasers.push({ x: vaus.x - cannonOffset, y: vausTop }, { x: vaus.x + cannonOffset, y: vausTop });
    events.push({ kind: 'laser' });
  }
  state.lasers = state.lasers.filter((laser) => advance(state, laser, events));
}
