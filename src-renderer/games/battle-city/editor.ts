import { levelFormat } from '@shared/games/battle-city/level-format';
import { enemyEntries, playerEntries, stamps } from '@shared/games/battle-city/stage';
import { stages } from '@shared/games/battle-city/stages';
import { pixelOf } from '@shared/games/battle-city/tanks';
import { blockPixels, Ground, baseTile, ringTiles, tilePixels } from '@shared/games/battle-city/terrain';
import type { Point } from '@shared/games/grid/direction';
import type { EditorDefinition } from '../../arcade/definition';
import type { Picture } from '../../arcade/pixel-art';
import { drawTile, sandPicture } from './ground-art';
import { enemyPortrait, playerPicture, basePicture } from './unit-art';

export const editor: EditorDefinition = {
  ...levelFormat,
  cellWidth: blockPixels,
  cellHeight: blockPixels,
  templates: stages.map((stage) => stage.rows),
  drawCell(pen, symbol, x, y) {
    const stamp = stamps[symbol];
    if (!stamp) return;
    for (const quarter of stamp.quarters) {
      drawTile(pen, stamp.ground, x + (quarter % 2) * tilePixels, y + (quarter >> 1) * tilePixels);
    }
  },
  drawBackground: (pen) => pen.drawImage(sandPicture(), 0, 0),
  drawOverlay(pen) {
    const place = (picture: Picture, tile: Point) => pen.drawImage(picture, pixelOf(tile).x, pixelOf(tile).y);
    for (const { x, y } of ringTiles.map(pixelOf)) drawTile(pen, Ground.brick, x, y);
    place(basePicture(true), baseTile);
    for (const entry of enemyEntries) place(enemyPortrait('nipper'), entry);
    playerEntries.forEach((entry, seat) => place(playerPicture(seat, 0, 'up', 0), entry));
  },
};
