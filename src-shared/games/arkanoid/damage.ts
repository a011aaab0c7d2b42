import { nextInteger } from '../random';
import { cellBox, colouredBricks, crackedSilver, empty, gold, isColoured, silver } from './bricks';
import { pillRulesOf } from './pill-rules';
import { type Event, type PillKind, type State, addPoints } from './state';

const silverPointsPerLevel = 50;

/** A ball or a laser has struck this brick. Returns whether that damaged it. */
export function hitBrick(state: State, cell: number, events: Event[]): boolean {
  const symbol = state.bricks.charAt(cell);
  const holds = symbol === gold || symbol === silver;
  events.push(holds ? { kind: 'brick-rang', cell } : { kind: 'brick-broken', cell, symbol });
  if (symbol === gold) return false;
  state.bricks = state.bricks.slice(0, cell) + (holds ? crackedSilver : empty) + state.bricks.slice(cell + 1);
  if (holds) return true;

  addPoints(
    state,
    isColoured(symbol) ? colouredBricks[symbol].points : silverPointsPerLevel * state.level,
    events,
  );
  if (isColoured(symbol) && !state.pill) {
    const { left, top, right, bottom } = cellBox(cell);
    const { draw } = pillRulesOf(state);
    const kind = draw.charAt(nextInteger(state.random, draw.length)) as PillKind | '.';
    if (kind !== '.') state.pill = { x: (left + right) / 2, y: (top + bottom) / 2, kind };
  }
  return true;
}
