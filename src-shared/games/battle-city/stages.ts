import designs from '@assets/levels/battle-city.json' with { type: 'json' };
import type { Stage } from './stage';
import { enemyKinds } from './state';

export const stages = designs as readonly Stage[];

/** From 1. */
export function stageNumbered(stageNumber: number): Stage {
  const stage = stages[stageNumber - 1];
  if (!stage) throw new RangeError(`There is no stage ${stageNumber}.`);
  return stage;
}

/** A constructed stage meets every kind of enemy, weakest first. */
export function constructedStage(rows: readonly string[]): Stage {
  return {
    name: 'Your reef',
    rows,
    waves: enemyKinds.map((kind, index) => ({ kind, count: 8 - 2 * index })),
  };
}
