import type { Command, State, StrategyName, Tank } from '../state';
import { drifter, hunter, raider } from './enemies';
import { guard } from './guard';

/** Decides one tick for one tank. `input` is what its player is pressing, if it has one. */
export type Strategy = (state: State, tank: Tank, input: Command) => Command;

export const strategies: Readonly<Record<StrategyName, Strategy>> = {
  input: (_state, _tank, input) => input,
  guard,
  easy: drifter,
  normal: raider,
  hard: hunter,
};
