import { cellBox, grid } from '@shared/games/arkanoid/bricks';
import { rules } from '@shared/games/arkanoid/rules';
import { type Ball, type Event, type PillKind, type State, vausTop } from '@shared/games/arkanoid/state';
import type { Options } from '@shared/games/rules';

export const cellAt = (column: number, row: number) => row * grid.columns + column;

export function startLevel(level: number, options: Options = {}, seed = 1) {
  return rules.start(seed, { mode: 'arcade', options, startLevel: level });
}

export function withBricks(state: State, bricks: Record<number, string>) {
  state.bricks = Array.from(state.bricks, (_, cell) => bricks[cell] ?? '.').join('');
  return state;
}

/** A level that holds only these bricks, and one in the corner so that it is not cleared. */
export function arena(bricks: Record<number, string> = {}, level = 1, options: Options = {}) {
  return withBricks(startLevel(level, options), { 0: 'w', ...bricks });
}

/** Makes this the only ball. At a speed of 600 it moves 10 units a tick. */
export function launch(state: State, x: number, y: number, heading: number, speed = 600) {
  const ball: Ball = { x, y, heading, speed, heldAt: null, idleBounces: 0 };
  state.balls = [ball];
  state.isServing = false;
  return ball;
}

/** A ball in mid-air that keeps the game going and touches nothing. */
export const hover = (state: State) => launch(state, 40, 600, 0, 0);

export function advance(state: State, ticks = 1, pad = 0) {
  const events: Event[] = [];
  for (let tick = 0; tick < ticks; tick++) events.push(...rules.step(state, { pads: [pad, 0] }));
  return events;
}

export const kinds = (events: readonly Event[]) => events.map(({ kind }) => kind);

/** Sends a ball straight up into this cell. */
export function strike(state: State, cell: number) {
  const { left, bottom } = cellBox(cell);
  launch(state, left + 24, bottom + 10, 0);
  return advance(state);
}

export function feed(state: State, kind: PillKind) {
  state.pill = { kind, x: state.vaus.x, y: vausTop };
  return advance(state);
}
