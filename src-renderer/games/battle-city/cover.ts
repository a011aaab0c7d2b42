import { Ground, tilePixels } from '@shared/games/battle-city/terrain';
import { paintPicture, type Picture } from '../../arcade/pixel-art';
import { blastPicture, shellPicture } from './effect-art';
import { drawTile } from './ground';
import { tanks } from './tanks/tanks';

const grounds: Record<string, Ground> = {
  '#': Ground.brick,
  '@': Ground.steel,
  '~': Ground.water,
  '%': Ground.forest,
};
const field = `
  %%%%~~~~..####..%%%% %%%%~~~~..####..%%%% %%........@@......%% %%................%% .................... #...................
  #................... #....#.............. ######....##........ ######....##@@....%% ..........##@@....%% %%........####..%%%%`;

export function drawCover(): Picture {
  return paintPicture(160, 90, (pen) => {
    pen.drawImage(tanks.floor(1), 0, 0);
    for (const [y, row] of field.trim().split(/\s+/).entries())
      row
        .split('')
        .forEach((symbol, x) =>
          drawTile(pen, tanks, grounds[symbol] ?? Ground.sand, x * tilePixels, y * tilePixels),
        );
    pen.drawImage(tanks.base(true, 0), 8, 32, 32, 32);
    pen.drawImage(tanks.player(0, 1, 'right', 0), 52, 35);
    pen.drawImage(tanks.player(1, 2, 'up', 1), 56, 60);
    pen.drawImage(shellPicture(true), 78, 42);
    pen.drawImage(blastPicture(34, 2), 86, 27);
    pen.drawImage(tanks.enemy('hermit', 'left', 0, false, 0), 136, 36);
    pen.drawImage(tanks.enemy('skitter', 'down', 1, false, 0), 114, 12);
    pen.drawImage(tanks.enemy('spitter', 'left', 0, false, 0), 118, 55);
  });
}
