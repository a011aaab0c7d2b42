import { fieldPixels, Ground } from '@shared/games/battle-city/terrain';
import { createRandom, nextInteger } from '@shared/games/random';
import { drawnOnce, fill, paintPicture, pixelArt, type Picture } from '../../../arcade/pixel-art';

/** Seven stages each: fields, desert, city, winter and the works. */
const regions = [
  { floor: ['#232a1c', '#2b3522', '#3c4d2a'], brick: ['#e08a5a', '#b8532f', '#9c4226', '#4a2418'] },
  { floor: ['#33291b', '#3d3221', '#54452b'], brick: ['#f0b070', '#c9783a', '#ad6230', '#553017'] },
  { floor: ['#23252a', '#2b2e34', '#3d414a'], brick: ['#e0806c', '#b04438', '#93362f', '#431d1c'] },
  { floor: ['#222d3b', '#2a384a', '#4a5f78'], brick: ['#e6a590', '#b0604c', '#944c3e', '#42262a'] },
  { floor: ['#281d1d', '#322423', '#523029'], brick: ['#d98f66', '#a64f33', '#873d2a', '#361a14'] },
] as const;

const regionOf = (stageNumber: number) => Math.floor((stageNumber - 1) / 7) % regions.length;
const coloursOf = (region: number) => regions[region] ?? regions[0];

const floorPicture = drawnOnce((region: number) =>
  paintPicture(fieldPixels, fieldPixels, (pen) => {
    const [earth, patch, tuft] = coloursOf(region).floor;
    const random = createRandom(11 + region);
    const anywhere = () => [nextInteger(random, fieldPixels), nextInteger(random, fieldPixels)] as const;
    fill(pen, earth, 0, 0, fieldPixels, fieldPixels);
    for (let count = 0; count < 110; count++) {
      const [x, y] = anywhere();
      for (let row = 0; row < 3; row++)
        fill(pen, patch, x + nextInteger(random, 4), y + row, 3 + nextInteger(random, 6));
    }
    const grass = pixelArt('t.t .t.', { t: tuft });
    for (let count = 0; count < 50; count++) {
      pen.drawImage(grass, ...anywhere());
      fill(pen, tuft, ...anywhere());
    }
  }),
);

/** Courses four pixels high, so that a shell takes away whole ones. */
const brickPicture = drawnOnce((region: number) =>
  paintPicture(16, 16, (pen) => {
    const [light, body, dark, mortar] = coloursOf(region).brick;
    fill(pen, mortar, 0, 0, 16, 16);
    for (let course = 0; course < 4; course++)
      for (let place = 0; place < 3; place++) {
        const x = 8 * place - (course % 2) * 4;
        fill(pen, (course + 2 * (place % 2)) % 3 === 1 ? dark : body, x, 4 * course, 7, 3);
        fill(pen, light, x, 4 * course, 5);
      }
  }),
);

const steelPicture = drawnOnce(() =>
  pixelArt('wwwwwwwb wkbbbbkd wbbbhbbd wbbhbbbd wbhbbhbd wbbbhbbd wkbbbbkd bddddddd', {
    w: '#e9eff5',
    h: '#c3ceda',
    b: '#96a3b3',
    d: '#4a5566',
    k: '#3a4352',
  }),
);

const icePicture = drawnOnce(() =>
  paintPicture(16, 16, (pen) => {
    fill(pen, '#7fb2cf', 0, 0, 16, 16);
    for (let step = 0; step < 16; step++) {
      fill(pen, '#8fc2dc', (20 - step) % 16, step, 3);
      if (step % 8 > 1 && step % 8 < 6) fill(pen, '#e8fbff', (28 - step + (step >> 3) * 3) % 16, step);
    }
    pen.drawImage(pixelArt('c.... .cc.. ...c. ..c.c', { c: '#5d90b3' }), 1, 11);
  }),
);

const crown = `
  ...dddd... .ddbhhbdd. .dbhlhbbd. dbhhhbhbbd dbhbbbbbdd dbbhbbdbdd dbbbbdbbdk .dbdbbddk. .kddddddk. ...kkkk...`;

/** Five crowns to a block, whose leaves stir. A tank shows only through the gaps. */
const forestPicture = drawnOnce((frame: number) =>
  paintPicture(16, 16, (pen) => {
    const leaves = {
      k: '#0c2a16',
      d: '#1a5a2a',
      b: '#2e8a38',
      h: '#58b847',
      l: frame < 2 ? '#a6e36b' : '#7ccd55',
    };
    for (const [x, y] of [
      [-1, -1],
      [7, -1],
      [-1, 7],
      [7, 7],
      [3, 2],
    ] as const)
      pen.drawImage(pixelArt(crown, leaves), x, y);
  }),
);

export function floorOf(stageNumber: number): Picture {
  return floorPicture(regionOf(stageNumber));
}

export function patternOf(ground: Ground, stageNumber: number, frame: number): Picture {
  if (ground === Ground.brick) return brickPicture(regionOf(stageNumber));
  if (ground === Ground.forest) return forestPicture(frame);
  return ground === Ground.steel ? steelPicture() : icePicture();
}

export function rubbleOf(stageNumber: number): readonly string[] {
  return coloursOf(regionOf(stageNumber)).brick;
}
