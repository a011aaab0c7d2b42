// Shows what the enemies think: the clearance of each tile, and each tank's goal and route.
import { textWidth } from '@shared/games/arcade/font';
import { clearanceAt } from '@shared/games/battle-city/clearance';
import { survey, tracePath } from '@shared/games/battle-city/routes';
import type { State } from '@shared/games/battle-city/state';
import { cheapestPlan } from '@shared/games/battle-city/strategies/goals';
import { activeEnemies, centreOf, pixelOf, tankTiles, tileOf } from '@shared/games/battle-city/tanks';
import { allTiles, fieldPixels, tilePixels, type Terrain } from '@shared/games/battle-city/terrain';
import type { Brush } from '../../arcade/brush';
import { drawnOnce, pixelArt, type Pen } from '../../arcade/pixel-art';
import { field } from './layout';

/** From 1 to 9, small enough for a tile. */
const digits = [
  '.#. ##. .#. .#. ###',
  '##. ..# .#. #.. ###',
  '##. ..# .#. ..# ##.',
  '#.# #.# ### ..# ..#',
  '### #.. ##. ..# ##.',
  '.## #.. ### #.# ###',
  '### ..# .#. .#. .#.',
  '### #.# ### #.# ###',
  '### #.# ### ..# ##.',
];

const digitPicture = drawnOnce((size: number) =>
  pixelArt(digits[size - 1] ?? '.', { '#': size < tankTiles ? '#b0566b' : '#6fb5a0' }),
);

export function drawClearance(pen: Pen, terrain: Terrain): void {
  pen.clearRect(0, 0, fieldPixels, fieldPixels);
  const { open } = survey(terrain);
  for (const { x, y } of allTiles) {
    const size = Math.min(digits.length, clearanceAt(open, x, y));
    if (size > 0) pen.drawImage(digitPicture(size), x * tilePixels + 2, y * tilePixels + 1);
  }
}

export function paintRoutes(brush: Brush, state: State): void {
  for (const tank of activeEnemies(state)) {
    const plan = cheapestPlan(state, tank);
    if (!plan) continue;
    const colour = plan.goal === 'player' ? '#ff7ad9' : '#ffe14d';
    const path = tracePath(plan.field, tileOf(tank), tank.facing).map((tile) => centreOf(pixelOf(tile)));
    let from = path[0];
    for (const [index, to] of path.entries()) {
      const next = path[index + 1];
      if (!from || (next && (next.x === from.x || next.y === from.y))) continue;
      brush.line(colour, field.x + from.x, field.y + from.y, field.x + to.x, field.y + to.y);
      if (!next) brush.rectangle(colour, field.x + to.x - 2, field.y + to.y - 2, 5, 5);
      from = to;
    }
    const label = `${plan.goal === 'player' ? 'YOU' : 'BASE'} ${path.length - 1}${tank.roamTicks > 0 ? '?' : ''}`;
    const y = field.y + (tank.y < 10 ? tank.y + 18 : tank.y - 9);
    const width = textWidth(label);
    const x = Math.min(Math.max(1, centreOf(tank).x - width / 2), fieldPixels - width - 1);
    brush.text(label, field.x + x, y, { colour, hasShadow: true });
  }
}
