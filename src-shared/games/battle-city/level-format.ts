import type { LevelFormat } from '../arcade/levels';
import { distanceAt } from '../grid/distance-field';
import { routesTo, routesToAttack } from './routes';
import { buildTerrain, enemyEntries, isReservedBlock, playerEntries, stamps } from './stage';
import { fieldBlocks, baseTile } from './terrain';

const enemyEntryNames = ['middle', 'right', 'left'];
const playerEntryNames = ['first', 'second'];
const advice = 'Open a way one block wide; brick may stay, since it can be shot away.';

/** Both sides must be able to win: every tank needs a way to the others and to the base. */
function problemWith(rows: readonly string[]): string | undefined {
  const terrain = buildTerrain(rows);
  const siege = routesToAttack(terrain, [baseTile], 3).breaching;
  const stranded = enemyEntries.findIndex((entry) => distanceAt(siege, entry) === Infinity);
  if (stranded >= 0) {
    return `Steel or water cuts the ${enemyEntryNames[stranded]} enemy entry off from the base. ${advice}`;
  }
  const { breaching } = routesTo(terrain, enemyEntries);
  const trapped = playerEntries.findIndex((entry) => distanceAt(breaching, entry) === Infinity);
  return trapped < 0
    ? undefined
    : `Steel or water cuts the ${playerEntryNames[trapped]} player’s entry off from the enemies. ${advice}`;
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
