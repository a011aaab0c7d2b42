import { ticksPerSecond } from '../rules';
import { type Event, type State, addPoints } from './state';

/** For levels 1 to 33: a little above the demo player's median, which `npm run bench -- arkanoid` prints. */
const levelPars = [
  60, 55, 75, 70, 75, 70, 85, 100, 105, 90, 110, 80, 160, 100, 105, 150, 75, 145, 150, 140, 120, 145, 150,
  120, 200, 205, 180, 250, 190, 390, 360, 335, 65,
];
const dailyPar = 120;
const pointsPerSecond = 100;

export function parSeconds({ coinOp, level }: State): number {
  return coinOp?.isDaily ? dailyPar : (levelPars[level - 1] ?? dailyPar);
}

export function playSeconds({ coinOp }: State): number {
  return Math.floor((coinOp?.playTicks ?? 0) / ticksPerSecond);
}

export function payTimeBonus(state: State, events: Event[]): void {
  if (!state.coinOp) return;
  state.coinOp.timeBonus = pointsPerSecond * Math.max(0, parSeconds(state) - playSeconds(state));
  addPoints(state, state.coinOp.timeBonus, events);
}
