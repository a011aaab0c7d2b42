// The ghost house: who is let out when, and how ghosts move inside it.
import type { Point } from '../grid/direction';
import { doorstep, houseMiddle, samePoint } from './geometry';
import { releaseDots, releaseTicks } from './levels';
import { movePixel } from './movement';
import { boardOf, ghostsOf, type Ghost, type GhostName, type State } from './state';

const seatOffsets = { blinky: 0, pinky: 0, inky: -16, clyde: 16 };
const bobPixels = 3;
const sharedLimits = { blinky: 0, pinky: 7, inky: 17, clyde: 32 };

export function seatOf(name: GhostName): Point {
  return { x: houseMiddle.x + seatOffsets[name], y: houseMiddle.y };
}

const nextInLine = (state: State) => ghostsOf(state).find(({ activity }) => activity === 'waiting');

function release(state: State, ghost: Ghost): void {
  ghost.activity = 'leaving';
  if (ghost.name === 'clyde') state.round.isElroySuspended = false;
}

export function countDot(state: State): void {
  const { round } = state;
  round.ticksSinceDot = 0;
  if (round.sharedDots === null) {
    const ghost = nextInLine(state);
    if (ghost) boardOf(state).dotsCounted[ghost.name]++;
    return;
  }
  // As on the arcade machine, only the exact count acts. If Clyde is out by then, this counter stays in
  // charge for the rest of the life, and only the timer frees an eaten ghost.
  const count = ++round.sharedDots;
  const due = ghostsOf(state).find(
    ({ name, activity }) => activity === 'waiting' && sharedLimits[name] === count,
  );
  if (due?.name === 'clyde') round.sharedDots = null;
  else if (due) release(state, due);
}

/** Once a tick. */
export function releaseNext(state: State): void {
  const { round } = state;
  const { level, dotsCounted } = boardOf(state);
  const isOverdue = ++round.ticksSinceDot >= releaseTicks(level);
  if (isOverdue) round.ticksSinceDot = 0;
  const ghost = nextInLine(state);
  if (!ghost) return;
  const hasCounted = round.sharedDots === null && dotsCounted[ghost.name] >= releaseDots(level)[ghost.name];
  if (isOverdue || hasCounted) release(state, ghost);
}

export function bobPixel(ghost: Ghost): void {
  const offset = ghost.y - houseMiddle.y;
  const isRising = offset >= bobPixels || (offset > -bobPixels && ghost.direction === 'up');
  movePixel(ghost, isRising ? 'up' : 'down');
}

/** Level with the middle of the house, across to it, then up. True once on the doorstep. */
export function leavePixel(ghost: Ghost): boolean {
  if (ghost.x === houseMiddle.x) movePixel(ghost, 'up');
  else if (ghost.y !== houseMiddle.y) movePixel(ghost, ghost.y < houseMiddle.y ? 'down' : 'up');
  else movePixel(ghost, ghost.x < houseMiddle.x ? 'right' : 'left');
  return samePoint(ghost, doorstep);
}

/** Down from the doorstep, then across. True once in its seat. */
export function enterPixel(ghost: Ghost): boolean {
  const seat = seatOf(ghost.name);
  movePixel(ghost, ghost.y < seat.y ? 'down' : ghost.x < seat.x ? 'right' : 'left');
  return samePoint(ghost, seat);
}
