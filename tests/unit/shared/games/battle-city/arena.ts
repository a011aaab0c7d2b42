import { startGame, stepGame, type Setup } from '@shared/games/battle-city/game';
import { constructedStage } from '@shared/games/battle-city/stages';
import type { Command, EnemyKind, Event, State, Tank } from '@shared/games/battle-city/state';
import { addTank } from '@shared/games/battle-city/tanks';
import type { Ground } from '@shared/games/battle-city/terrain';
import type { Direction } from '@shared/games/grid/direction';

export const never = 1e9;

/** Pads the top left of a stage out to its full size. */
export function stageRows(rows: readonly string[]): string[] {
  return Array.from({ length: 13 }, (_, y) => (rows[y] ?? '').padEnd(13, '.'));
}

/** A battle in which no tank enters unless the test puts it there. */
export function arena(rows: readonly string[] = [], setup: Setup = {}, seed = 1): State {
  const state = startGame(seed, { ...setup, customStage: constructedStage(stageRows(rows)) });
  state.phase = 'battle';
  state.nextEntryTicks = never;
  for (const player of state.players) player.returnTicks = never;
  return state;
}

export function playerTank(state: State, x: number, y: number, rest: Partial<Tank> = {}): Tank {
  return addTank(state, { kind: 'keeper', seat: 0, strategy: 'input', x, y, ...rest });
}

/** An enemy that does nothing: it has the input strategy and nobody at the keys. */
export function dummy(
  state: State,
  x: number,
  y: number,
  kind: EnemyKind = 'nipper',
  rest: Partial<Tank> = {},
): Tank {
  return addTank(state, { kind, seat: null, strategy: 'input', x, y, ...rest });
}

export function enemy(state: State, x: number, y: number, kind: EnemyKind = 'nipper'): Tank {
  return dummy(state, x, y, kind, { strategy: state.difficulty });
}

export const go = (direction: Direction): Command => ({ direction, fire: false });
export const trigger: Command = { direction: null, fire: true };

export function run(state: State, ticks: number, ...inputs: Command[]): Event[] {
  return Array.from({ length: ticks }, () => stepGame(state, inputs)).flat();
}

/** The number of ticks that it took. */
export function runUntil(state: State, isDone: () => unknown, ...inputs: Command[]): number {
  let ticks = 0;
  for (; !isDone(); ticks++) {
    if (ticks > 5000) throw new Error('It never happened.');
    stepGame(state, inputs);
  }
  return ticks;
}

/** The first player fires once, and the shell lands. */
export function shoot(state: State): void {
  runUntil(
    state,
    () => state.shells.length > 0 || state.tanks.some((tank) => tank.reloadTicks === 12),
    trigger,
  );
  runUntil(state, () => state.shells.length === 0 && state.tanks.every((tank) => tank.reloadTicks === 0));
}

export function countPieces(state: State, ground: Ground): number {
  return state.terrain.pieces.filter((piece) => piece === ground).length;
}

export function playerOf(state: State, seat = 0) {
  const player = state.players[seat];
  if (!player) throw new RangeError(`Seat ${seat} is empty.`);
  return player;
}
