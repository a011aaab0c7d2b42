import { levelFormat } from '@shared/games/battle-city/level-format';
import { enemyEntries, playerEntries, stamps } from '@shared/games/battle-city/stage';
import { stages } from '@shared/games/battle-city/stages';
import { centreOf, pixelOf } from '@shared/games/battle-city/tanks';
import { blockPixels, Ground, baseTile, ringTiles, tilePixels } from '@shared/games/battle-city/terrain';
import type { Point } from '@shared/games/grid/direction';
import type { EditorDefinition } from '../../arcade/definition';
import type { Picture } from '../../arcade/pixel-art';
import { drawTile } from './ground';
import { portraitOf } from './look';
import { tanks } from './tanks/tanks';

export const editor: EditorDefinition = {
  ...levelFormat,
  cellWidth: blockPixels,
  cellHeight: blockPixels,
  templates: stages.map((stage) => stage.rows),
  drawCell(pen, symbol, x, y) {
    const stamp = stamps[symbol];
    if (!stamp) return;
    for (const quarter of stamp.quarters) {
      drawTile(pen, tanks, stamp.ground, x + (quarter % 2) * tilePixels, y + (quarter >> 1) * tilePixels);
    }
  },
  drawBackground: (pen) => pen.drawImage(tanks.floor(1), 0, 0),
  drawOverlay(pen) {
    const place = (picture: Picture, tile: Point) => {
      const { x, y } = centreOf(pixelOf(tile));
      pen.drawImage(picture, x - picture.width / 2, y - picture.height / 2);
    };
    for (const { x, y } of ringTiles.map(pixelOf)) drawTile(pen, tanks, Ground.brick, x, y);
    place(tanks.base(true, 0), baseTile);
    for (const entry of enemyEntries) place(portraitOf(tanks, 'nipper'), entry);
    playerEntries.forEach((entry, seat) => place(tanks.player(seat, 0, 'up', 0), entry));
  },
};
