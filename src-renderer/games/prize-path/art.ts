import type { Prize } from '@shared/games/prize-path/board';
import { drawnOnce, fill } from '../../arcade/pixel-art';
import { drawBlock, paintCover, sprite } from '../puzzles/sprites';

export const colours = {
  cloth: '#17233b',
  tiles: ['#33476e', '#2d4064'],
  trail: '#ffdd4a',
} as const;

const prizeArt = {
  1: `
    ..tttt..
    .twwttT.
    twttttTT
    TTTTTTTT
    .ttttTT.
    ..ttTT..
    ...tT...`,
  2: `
    ...nnnn...
    ...WwwW...
    ....wW....
    ...wwWW...
    ..pppppP..
    .pwpppppP.
    pwppppmppP
    ppppmpppPP
    pppppppPPP
    .PppppPPP.
    ..PPPPPP..`,
  3: `
    ..yrrrrrrrrY..
    .ryrwwrrrrrYR.
    rryrrrrrrrrYRR
    rryrrrrrrrrYRR
    yyyyyywyyyyYYY
    kkkkkyykYkkkkk
    rryrryykYrrYRR
    rryrrYYYYrrYRR
    rryrrrrrrrrYRR
    RRYRRRRRRRRYRR
    yyYYYYYYYYYYYY`,
};

export const prizePicture = drawnOnce((prize: Exclude<Prize, 0>) => sprite(prizeArt[prize]));

export const walkerPicture = drawnOnce(() =>
  sprite(`
    ....gggg..r.
    ...ggggggrr.
    ...GGGGGGr..
    .gggggggggg.
    ..NssssssN..
    ..ssksskss..
    ..ssksskss..
    ...ssmmss...
    ..wwoooowW..
    .sWwwoOwWWs.
    ...nnyynn...
    ...BB..BB...
    ..NNN..NNN..`),
);

export function describePrize(prize: Prize | undefined): string {
  return prize ? `prize of ${prize}` : 'empty';
}

export function drawCover() {
  const rows = ['01020103', '10000210', '20101001', '01300120'];
  return paintCover(colours.cloth, (pen) => {
    const [left, top, size] = [4, 7, 19];
    const eachCell = (draw: (x: number, y: number, prize: Prize) => void) =>
      rows.forEach((row, y) =>
        Array.from(row, (digit, x) => draw(left + x * size, top + y * size, Number(digit) as Prize)),
      );
    eachCell((x, y) => drawBlock(pen, colours.tiles[0], x, y, size - 1, size - 1));
    const stretches = [
      [1, 1, 1, 0],
      [2, 1, 0, 1],
      [2, 2, 2, 0],
      [4, 1, 0, 1],
    ] as const;
    for (const [x, y, across, down] of stretches)
      fill(pen, colours.trail, left + x * size + 8, top + y * size + 8, across * size + 2, down * size + 2);
    eachCell((x, y, prize) => prize && pen.drawImage(prizePicture(prize), x + 1, y + 1));
    pen.drawImage(walkerPicture(), left + 4 * size + 1, top + size + 1);
  });
}
