import { Ground, tilePixels } from '@shared/games/battle-city/terrain';
import { paintPicture, type Picture } from '../../arcade/pixel-art';
import { beamPicture, blastPicture, pickupPicture, shellPicture } from './effect-art';
import { drawTile, sandPicture } from './ground-art';
import { enemyPicture, playerPicture, basePicture } from './unit-art';

const grounds: Record<string, Ground> = {
  '#': Ground.brick,
  '@': Ground.steel,
  '~': Ground.water,
  '%': Ground.forest,
};
const field = `
  ~~~~~%%....##....%%% ~~~%%%.....##.....%% ~~.........@@....... ~................... ~................... ~...................
  ~..........#........ ~#####....###....... ~#####....@@##...... ~~%%......@@##....%% ~~~%%%.....##...%%%% ~~~~~%%....##..%%%%%`;

export function drawCover(): Picture {
  return paintPicture(160, 90, (pen) => {
    pen.drawImage(sandPicture(), 0, 0);
    for (const [y, row] of field.trim().split(/\s+/).entries()) {
      row
        .split('')
        .forEach((symbol, x) =>
          drawTile(pen, grounds[symbol] ?? Ground.sand, x * tilePixels, y * tilePixels),
        );
    }
    pen.drawImage(basePicture(true), 14, 24, 32, 32);
    pen.drawImage(beamPicture(61), -98, -96, 256, 256);
    pen.drawImage(playerPicture(0, 2, 'right', 0), 54, 28);
    pen.drawImage(playerPicture(1, 0, 'up', 1), 56, 66);
    pen.drawImage(shellPicture(true), 82, 34);
    pen.drawImage(blastPicture(34, 2), 92, 19);
    pen.drawImage(enemyPicture('hermit', 'left', 0, false, 0), 132, 30);
    pen.drawImage(enemyPicture('skitter', 'down', 1, false, 0), 112, 4);
    pen.drawImage(enemyPicture('nipper', 'left', 0, false, 0), 118, 56);
    pen.drawImage(pickupPicture('pearl'), 62, 4);
  });
}
