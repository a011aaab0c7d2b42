import { fieldPixels, Ground } from '@shared/games/battle-city/terrain';
import { createRandom, nextInteger } from '@shared/games/random';
import { drawnOnce, fill, paintPicture, pixelArt, type Picture } from '../../../arcade/pixel-art';

const brick = `
  .hh..dd..hhb.dd. hbbb.ddhbbbbd.hh hbobddhbbobbdhbb bbbbd.bbbbbddbob
  .bbdhh.dbbddd.bb d.dhbbb.ddhhb.dd ddhbbobd.hbbbbd. hdbbbbbddbbobbdh
  bb.dbbddhdbbbd.b obd.dd.hbb.dd.hb bbdhhbdbobd.hhdb bdhbbbbdbbdhbbbd
  d.bbobbddd.bbob. .hdbbbd.hhb.bbdd hbbddddhbobd.dhd bbd.dd.dbbdd.dbb`;

/** Each reach of the coast has coral of its own colour. */
const brickShades = [
  { h: '#ffb3b0', b: '#e8627c', d: '#a33563', o: '#7d2554', '.': '#5e1d47' },
  { h: '#f7d6d0', b: '#c98a94', d: '#8c5470', o: '#6b3d5e', '.': '#4d2c4d' },
  { h: '#f3bcff', b: '#c066d6', d: '#7f3aa3', o: '#5d2a87', '.': '#431f66' },
  { h: '#ffc4d9', b: '#db4f93', d: '#962c70', o: '#701f5e', '.': '#501849' },
  { h: '#ffbba3', b: '#de5750', d: '#9c2f3d', o: '#751f35', '.': '#54182d' },
];

export function brickShadesOf(stageNumber: number) {
  return brickShades[(stageNumber - 1) % brickShades.length] ?? {};
}

const steel = 'kkhhhhkk khwhbbbk hhhbbbbd hbbbbdbd hbbbbbbd hbdbbbdd kbbbbddk kkddddkk';
const ice = 'bbbbbbbb bhhbbbbb bbbbbdbb bbbbbbbb bbbbbbbb bdbbbhwb bbbbbbbb bbbdbbbb';
const forest = `
  .hb.d.hb hbb.dhbb hbddd.bd .bdhb.bd d.dhbbd. dd.hbddd hbd.bd.h bbd.bdhb`;

const wallPicture = drawnOnce((ground: Ground, shade: number) => {
  if (ground === Ground.brick) return pixelArt(brick, brickShadesOf(shade + 1));
  if (ground === Ground.steel)
    return pixelArt(steel, { k: '#232a45', h: '#9eadcc', w: '#e3ecff', b: '#6c7ba1', d: '#434e73' });
  return pixelArt(ice, { b: '#4b5f86', h: '#8fb4cf', w: '#e6fbff', d: '#5c7399' });
});

const forestPicture = drawnOnce((frame: number) => {
  const rows = forest.trim().split(/\s+/);
  const swayed = rows.map((row, y) => ((y + 2 * frame) % 8 < 4 ? row : row.slice(1) + row.charAt(0)));
  return pixelArt(swayed, { h: '#58c98b', b: '#23915f', d: '#125543' });
});

export const sandPicture = drawnOnce(() =>
  paintPicture(fieldPixels, fieldPixels, (pen) => {
    const random = createRandom(7);
    const anywhere = () => nextInteger(random, fieldPixels);
    fill(pen, '#1d2140', 0, 0, fieldPixels, fieldPixels);
    for (let ripple = 0; ripple < 150; ripple++) {
      const [x, y] = [anywhere(), anywhere()];
      fill(pen, '#252a4e', x, y, 4);
      fill(pen, '#252a4e', x + 4, y + 1, 3);
    }
    for (let grain = 0; grain < 90; grain++) fill(pen, '#343a63', anywhere(), anywhere());
  }),
);

export function patternOf(ground: Ground, stageNumber: number, frame: number): Picture {
  return ground === Ground.forest
    ? forestPicture(frame)
    : wallPicture(ground, (stageNumber - 1) % brickShades.length);
}
