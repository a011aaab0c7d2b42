import type { Point } from '../../grid/direction';
import { cheaperRoute, routesToAttack, type Route } from '../routes';
import type { Difficulty, Goal, State, Tank } from '../state';
import { activePlayerTanks, tileOf } from '../tanks';
import { fieldTiles, baseTile } from '../terrain';

/** More than any route is long: brick is breached only when it closes every way. */
const lastResortTiles = fieldTiles ** 2;

const tactics: Record<Difficulty, { rangeTiles: number; breachCostTiles: number }> = {
  easy: { rangeTiles: 3, breachCostTiles: lastResortTiles },
  normal: { rangeTiles: 4, breachCostTiles: lastResortTiles },
  hard: { rangeTiles: 6, breachCostTiles: 8 },
};

export interface Plan extends Route {
  readonly goal: Goal;
  readonly targets: readonly Point[];
}

/** Prices both goals by the length of the route to each, and takes the cheaper. Undefined when neither has one. */
export function cheapestPlan(state: State, tank: Tank): Plan | undefined {
  const { rangeTiles, breachCostTiles } = tactics[state.difficulty];
  const price = (goal: Goal, targets: readonly Point[]): Plan => {
    const routes = routesToAttack(state.terrain, targets, rangeTiles);
    const { field, cost } = cheaperRoute(routes, tileOf(tank), breachCostTiles);
    return { goal, targets, field, cost };
  };
  const siege = price('lighthouse', state.isLighthouseLit ? [baseTile] : []);
  const chase = price('player', activePlayerTanks(state).map(tileOf));
  const plan = chase.cost < siege.cost ? chase : siege;
  return plan.cost < Infinity ? plan : undefined;
}
