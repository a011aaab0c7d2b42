// The optional drifters: they come in by a top door, creep down around the bricks, then loop towards the Vaus.
import { nextFraction } from '../random';
import { bricksNear } from './bricks';
import { sine, turned } from './flight';
import {
  type Box,
  type Enemy,
  type Event,
  type State,
  addPoints,
  ballSize,
  boxAround,
  enemySize,
  field,
  overlaps,
  vausBox,
} from './state';

export const doorXs = [168, 504] as const;
export const enemyIntervalTicks = 300;
export const enemyPoints = 100;
const creepUnitsPerTick = 1;
const openSpaceY = 400;

function isFree(state: State, x: number, y: number): boolean {
  const box = boxAround({ x, y }, enemySize);
  return (
    box.left >= field.wall &&
    box.right <= field.width - field.wall &&
    bricksNear(state.bricks, box).length === 0
  );
}

function drift(state: State, enemy: Enemy): void {
  function tryMove(dx: number, dy: number): boolean {
    if (!isFree(state, enemy.x + dx, enemy.y + dy)) return false;
    enemy.x += dx;
    enemy.y += dy;
    return true;
  }
  const degrees = 2 * ++enemy.ageTicks;
  if (enemy.y > openSpaceY && tryMove(2.2 * enemy.side * sine(degrees), 0.7 + 1.6 * sine(degrees + 90)))
    return;
  if (!tryMove(0, creepUnitsPerTick) && !tryMove(enemy.side * creepUnitsPerTick, 0))
    enemy.side = enemy.side > 0 ? -1 : 1;
}

function admit(state: State): void {
  if (state.enemies.length >= Math.min(3, state.level) || --state.enemyWaitTicks > 0) return;
  state.enemyWaitTicks = enemyIntervalTicks;
  const x = doorXs[state.vaus.x > field.width / 2 ? 0 : 1];
  if (!isFree(state, x, field.wall + enemySize.height / 2)) return;
  state.enemies.push({
    x,
    y: field.wall - enemySize.height / 2,
    side: nextFraction(state.random) < 0.5 ? -1 : 1,
    ageTicks: 0,
  });
}

/** Returns whether the box touched one. */
export function destroyEnemyIn(state: State, box: Box, events: Event[]): boolean {
  const enemy = state.enemies.find((candidate) => overlaps(box, boxAround(candidate, enemySize)));
  if (!enemy) return false;
  state.enemies = state.enemies.filter((other) => other !== enemy);
  events.push({ kind: 'enemy-destroyed', x: enemy.x, y: enemy.y });
  addPoints(state, enemyPoints, events);
  return true;
}

export function moveEnemies(state: State, events: Event[]): void {
  if (!state.hasEnemies || state.boss || state.isServing) return;
  admit(state);
  for (const enemy of state.enemies) drift(state, enemy);
  state.enemies = state.enemies.filter((enemy) => enemy.y - enemySize.height / 2 < field.height);
  destroyEnemyIn(state, vausBox(state), events);
  for (const ball of state.balls) {
    if (ball.heldAt === null && destroyEnemyIn(state, boxAround(ball, ballSize), events))
      ball.heading = turned(-ball.heading, (nextFraction(state.random) - 0.5) * 60);
  }
}
