import type { LevelFormat } from '../arcade/levels';
import { distanceAt } from '../grid/distance-field';
import { routesTo, routesToAttack } from './routes';
import { buildTerrain, enemyEntries, isReservedBlock, keeperEntries, stamps } from './stage';
import { fieldBlocks, lighthouseTile } from './terrain';

const enemyEntryNames = ['middle', 'right', 'left'];
const keeperEntryNames = ['first', 'second'];
const advice = 'Open a way one block wide; coral may stay, since it can be shot away.';

/** Both sides must be able to win: every tank needs a way to the others and to the lighthouse. */
function problemWith(rows: readonly string[]): string | undefined {
  const terrain = buildTerrain(rows);
  const siege = routesToAttack(terrain, [lighthouseTile], 3).breaching;
  const stranded = enemyEntries.findIndex((entry) => distanceAt(siege, entry) === Infinity);
  if (stranded >= 0) {
    return `Rock or water cuts the ${enemyEntryNames[stranded]} enemy entry off from the lighthouse. ${advice}`;
  }
  const { breaching } = routesTo(terrain, enemyEntries);
  const trapped = keeperEntries.findIndex((entry) => distanceAt(breaching, entry) === Infinity);
  return trapped < 0
    ? undefined
    : `Rock or water cuts the ${keeperEntryNames[trapped]} player’s entry off from the enemies. ${advice}`;
}

const [sand, ...walls] = Object.entries(stamps).map(([symbol, { name }]) => ({ symbol, label: name }));
if (!sand) throw new Error('The stamps are missing.');

export const levelFormat: LevelFormat = {
  columns: fieldBlocks,
  rows: fieldBlocks,
  brushes: [sand, ...walls],
  isLocked: isReservedBlock,
  problemWith,
};
