import {
  allTiles,
  fieldPieces,
  fieldPixels,
  Ground,
  pieceAt,
  piecePixels,
  tilePixels,
  type Terrain,
} from '@shared/games/battle-city/terrain';
import { createRandom, nextInteger } from '@shared/games/random';
import { drawnOnce, fill, paintPicture, pixelArt, type Pen, type Picture } from '../../arcade/pixel-art';
import { colours } from './layout';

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

export const tideFrames = 4;

const waterPicture = drawnOnce((frame: number) =>
  paintPicture(16, 16, (pen) => {
    fill(pen, '#0f5a8a', 0, 0, 16, 16);
    for (let x = 0; x < 16; x++) {
      for (const row of [0, 1, 2, 3]) {
        const swell = Math.sin(((x + row * 5) / 16 + frame / tideFrames) * 2 * Math.PI);
        if (swell > -0.2) fill(pen, swell > 0.9 ? '#7fdcf0' : '#1b82b0', x, row * 4 + 2 - Math.round(swell));
      }
    }
  }),
);

const forestPicture = drawnOnce((frame: number) => {
  const rows = forest.trim().split(/\s+/);
  const swayed = rows.map((row, y) => ((y + 2 * frame) % 8 < 4 ? row : row.slice(1) + row.charAt(0)));
  return pixelArt(swayed, { h: '#58c98b', b: '#23915f', d: '#125543' });
});

export const sandPicture = drawnOnce(() =>
  paintPicture(fieldPixels, fieldPixels, (pen) => {
    const random = createRandom(7);
    const anywhere = () => nextInteger(random, fieldPixels);
    fill(pen, colours.sand, 0, 0, fieldPixels, fieldPixels);
    for (let ripple = 0; ripple < 150; ripple++) {
      const [x, y] = [anywhere(), anywhere()];
      fill(pen, '#252a4e', x, y, 4);
      fill(pen, '#252a4e', x + 4, y + 1, 3);
    }
    for (let grain = 0; grain < 90; grain++) fill(pen, '#343a63', anywhere(), anywhere());
  }),
);

/** Copies a square from a repeating pattern, so that neighbours join up. */
function patch(pen: Pen, pattern: Picture, x: number, y: number, size: number): void {
  pen.drawImage(pattern, x % pattern.width, y % pattern.height, size, size, x, y, size, size);
}

/** One tile of whole ground, at pixel x, y. */
export function drawTile(pen: Pen, ground: Ground, x: number, y: number, stageNumber = 1, frame = 0): void {
  if (ground === Ground.water) patch(pen, waterPicture(frame), x, y, tilePixels);
  else if (ground === Ground.forest) patch(pen, forestPicture(frame), x, y, tilePixels);
  else if (ground !== Ground.sand && ground !== Ground.base) {
    patch(pen, wallPicture(ground, (stageNumber - 1) % brickShades.length), x, y, tilePixels);
  }
}

/** All that lies under the tanks but the water, which moves. Paints only what differs from the pieces in `shown`. */
export function drawGround(
  pen: Pen,
  { pieces }: Terrain,
  stageNumber: number,
  shown: readonly Ground[],
): void {
  pieces.forEach((ground, index) => {
    const above = pieces[index - fieldPieces];
    if (ground === shown[index] && above === shown[index - fieldPieces]) return;
    const [x, y] = [(index % fieldPieces) * piecePixels, Math.floor(index / fieldPieces) * piecePixels];
    const isWall = ground === Ground.brick || ground === Ground.steel || ground === Ground.ice;
    patch(
      pen,
      isWall ? wallPicture(ground, (stageNumber - 1) % brickShades.length) : sandPicture(),
      x,
      y,
      piecePixels,
    );
    const isShaded = ground === Ground.sand && (above === Ground.brick || above === Ground.steel);
    if (isShaded) fill(pen, '#12142b', x, y, piecePixels, 2);
  });
}

/** One frame of the water or of the kelp, neither of which a shell can change. */
export function drawTide(pen: Pen, terrain: Terrain, ground: Ground, frame: number): void {
  pen.clearRect(0, 0, fieldPixels, fieldPixels);
  for (const { x, y } of allTiles) {
    const isSame = (dx: number, dy: number) => pieceAt(terrain, 2 * (x + dx), 2 * (y + dy)) === ground;
    if (!isSame(0, 0)) continue;
    const [left, top] = [x * tilePixels, y * tilePixels];
    drawTile(pen, ground, left, top, 1, frame);
    if (ground !== Ground.water) continue;
    if (!isSame(0, -1)) fill(pen, '#0a3557', left, top, tilePixels, 2);
    if (!isSame(0, 1)) fill(pen, '#6cc3d9', left, top + tilePixels - 1, tilePixels, 1);
    if (!isSame(-1, 0)) fill(pen, '#3a9cc0', left, top, 1, tilePixels);
    if (!isSame(1, 0)) fill(pen, '#3a9cc0', left + tilePixels - 1, top, 1, tilePixels);
  }
}
