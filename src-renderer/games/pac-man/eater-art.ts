// Gulp, the eater: all jaws, with two eyes on top and a tail fin.
import type { Direction } from '@shared/games/grid/direction';
import { type Picture, drawnOnce, mirrored, paintPicture, pixelArt, rotated } from '../../arcade/pixel-art';

export const eaterName = 'Gulp';
export const eaterColours = { b: '#2fd69a', h: '#a8ffd6', s: '#148a70' };
const palette = {
  ...eaterColours,
  w: '#ffffff',
  k: '#10142b',
  m: '#5c1030',
  t: '#ff6f91',
  l: '#f2f7c0',
  f: '#ff8a4d',
};

/** Facing right: shut, ajar and wide open. */
const jaws = [
  `................ ................ .....www.www.... ....bwwkbwwk.... ...bbwwkbwwkbb.. f..bhbbbbbbbbbb.
   ff.hbbbbbbbbbkb. .ffbbbbbbbbbbbb. .ffbbbkbbbbbbbb. ff.bbbbkwkkwkkw. f..sbbbbwbbwbbw. ...ssllllllllll.
   ....ssllllllll.. ......ff........ .....ff......... ................`,
  `................ .....www.www.... ....bwwkbwwk.... ...bbwwkbwwkbb.. ...bhbbbbbbbbkb. ...hbbbbbbbbbbb.
   f..bbbbbmwmmw.w. fffbbbbmmmmm.... .ffbbbbmmtt..... fffbbbbbtwttw.w. f..sbbbbbbbbbbb. ...ssllllllllll.
   ....ssllllllll.. ......ff........ ......ff........ ................`,
  `....www.www..... ...bwwkbwwkbbb.. ...bwwkbwwkbbkb. ..bhbbbbbbbbbbb. ..hbbbbbmwwmww.w ..bbbbbmmwmmw...
   .fbbbbmmmmm..... ffbbbbmmmm...... ffbbbbmmmm...... ffbbbbmtttt..... .fbbbbbttwttw... ..sbbbbbtwwtww.w
   ...sslllllllllb. ....ssllllllll.. .....ff......... ................`,
];
const bites = [0, 1, 2, 1];

const framePicture = drawnOnce((direction: Direction, jaw: number) => {
  const picture = pixelArt(jaws[jaw] ?? '.', palette);
  return direction === 'left' ? mirrored(picture) : rotated(picture, { right: 0, down: 1, up: 3 }[direction]);
});

/** `stride` counts up as he goes: 0 is shut and 2 wide open. */
export function eaterPicture(direction: Direction, stride: number): Picture {
  return framePicture(direction, bites[Math.floor(stride) % bites.length] ?? 0);
}

export const dyingFrames = 14;

/** He spins and shrinks to nothing. */
export const dyingPicture = drawnOnce((frame: number) =>
  paintPicture(16, 16, (pen) => {
    const inset = Math.floor(Math.max(0, frame - 3) * 0.7);
    pen.drawImage(rotated(framePicture('right', 2), frame % 4), inset, inset, 16 - 2 * inset, 16 - 2 * inset);
  }),
);
