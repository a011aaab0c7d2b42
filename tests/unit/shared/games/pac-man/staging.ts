// Puts the pieces where a test needs them. What follows is always decided by stepping the real rules.
import type { Direction, Point } from '@shared/games/grid/direction';
import { centreOf } from '@shared/games/pac-man/geometry';
import { seatOf } from '@shared/games/pac-man/house';
import { pacManRules } from '@shared/games/pac-man/rules';
import {
  type GhostName,
  type PacManEvent,
  type State,
  boardOf,
  ghostsOf,
  hasFood,
  mazeIn,
  toggleFood,
} from '@shared/games/pac-man/state';
import { Button } from '@shared/games/rules';

export function tick(state: State, direction?: Direction): readonly PacManEvent[] {
  return pacManRules.step(state, { pads: [direction ? Button[direction] : 0, 0] });
}

export function run(state: State, ticks: number, direction?: Direction): PacManEvent[] {
  return Array.from({ length: ticks }, () => tick(state, direction)).flat();
}

export function ticksUntil(state: State, isDone: () => boolean, direction?: Direction): number {
  let ticks = 0;
  for (; !isDone(); ticks++) {
    if (ticks > 100_000) throw new Error('It never happened.');
    tick(state, direction);
  }
  return ticks;
}

export function playOn(state: State): State {
  ticksUntil(state, () => state.phase === 'playing');
  return state;
}

/** A game whose first chase is about to begin. The Harbour maze has a straight corridor along row 32. */
export function playing(level = 1, { mode = 'one', mazes = 'harbour', seed = 1 } = {}): State {
  return playOn(pacManRules.start(seed, { mode, options: { mazes }, startLevel: level }));
}

export function putPacMan(state: State, tile: Point, direction: Direction): void {
  Object.assign(state.round.pacMan, centreOf(tile), { direction, wanted: direction, carry: 0, haltTicks: 0 });
}

/** Off the maze, where he neither moves nor is caught. */
export function hidePacMan(state: State): State {
  putPacMan(state, { x: 14, y: 1 }, 'left');
  return state;
}

export function putGhost(state: State, name: GhostName, tile: Point, direction: Direction) {
  const place = { ...centreOf(tile), direction, plannedTurn: direction };
  return Object.assign(state.round.ghosts[name], place, {
    activity: 'roaming',
    carry: 0,
    mustReverse: false,
  });
}

/** Shuts every ghost in the house for the rest of the round. */
export function shutGhostsIn(state: State): State {
  for (const ghost of ghostsOf(state)) Object.assign(ghost, seatOf(ghost.name), { activity: 'waiting' });
  Object.assign(state.round, { sharedDots: 1000, ticksSinceDot: -1e6 });
  return state;
}

/** Takes away dots, starting with the lowest, until this much food is left. */
export function leaveFood(state: State, foodLeft: number): void {
  const board = boardOf(state);
  for (const tile of mazeIn(state).dots.toSorted((one, other) => other.y - one.y))
    if (board.foodLeft > foodLeft && hasFood(board, tile)) toggleFood(board, tile);
}

/** Has him eat one in the next tick, then hides him. */
export function eat(state: State, kind: 'dots' | 'energizers'): readonly PacManEvent[] {
  const tile = mazeIn(state)[kind].find((one) => hasFood(boardOf(state), one) && !isGhostNear(state, one));
  if (!tile) throw new Error(`No ${kind} are left.`);
  putPacMan(state, tile, 'left');
  const events = tick(state);
  hidePacMan(state);
  return events;
}

function isGhostNear(state: State, tile: Point): boolean {
  const { x, y } = centreOf(tile);
  return ghostsOf(state).some((ghost) => Math.abs(ghost.x - x) + Math.abs(ghost.y - y) < 16);
}

/** Puts the ghost and Pac-Man on one bare tile, and lets a tick pass. */
export function collide(state: State, name: GhostName): readonly PacManEvent[] {
  const tile = { x: 9, y: 16 };
  putPacMan(state, tile, 'up');
  putGhost(state, name, tile, 'up');
  return tick(state);
}

export function loseLife(state: State): State {
  collide(state, 'blinky');
  ticksUntil(state, () => state.phase === 'playing' || state.phase === 'over');
  return state;
}

export function clearLevel(state: State): void {
  const board = boardOf(state);
  leaveFood(state, 5);
  for (const tile of mazeIn(state).energizers) if (hasFood(board, tile)) toggleFood(board, tile);
  eat(shutGhostsIn(state), 'dots');
}
