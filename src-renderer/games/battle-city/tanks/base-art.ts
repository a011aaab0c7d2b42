import { drawnOnce, fill, paintPicture, pixelArt } from '../../../arcade/pixel-art';

const palette = {
  k: '#0b0c0a',
  h: '#dfe2d6',
  c: '#a2a799',
  d: '#62675c',
  l: '#ffd96b',
  s: '#c9ad6e',
  S: '#8a7140',
  o: '#ff6a2b',
  f: '#2f7df0',
  y: '#ffe045',
};

const bunker = `
  ...hhhhhhhhhh... ..hccccccccccd.. .hckllkccklLkcd. .hcccccccccccdd. sssSsscdkkdsssSs SSkSSSddkkdSSkSS`;
const ruin = `
  ................ ................ ................ ................ ..........d..... .........d.dd...
  ........d..ddd.. .......d....d.d. ......d......... .....d.......... ...c.d....c..... ..cdkkok.cdd....
  .cddkoykkkdkd.d. .dkdkkokdkkddd.. SdSkdkkkkdkSSdkS SSkSSdkdkdSSSkSS`;
const flag = 'fffffffff ffffyffff fffyyyfff ffyyyyyff ffffyffff fffffffff'.split(' ');

export const flagFrames = 4;

/** A concrete bunker behind sandbags, under a flag that ripples. */
export const basePicture = drawnOnce((isStanding: boolean, frame: number) =>
  paintPicture(16, 16, (pen) => {
    if (!isStanding) return pen.drawImage(pixelArt(ruin, palette), 0, 0);
    const cloth = pixelArt(flag, palette);
    for (let x = 0; x < cloth.width; x++) {
      const ripple = x === 0 ? 0 : Math.sin((x / 8 - frame / flagFrames) * 2 * Math.PI);
      const y = 1 + Math.round(0.5 + 0.6 * ripple);
      pen.drawImage(cloth, x, 0, 1, cloth.height, 5 + x, y, 1, cloth.height);
      if (Math.abs(ripple) > 0.9)
        fill(pen, ripple > 0 ? '#00000030' : '#ffffff30', 5 + x, y, 1, cloth.height);
    }
    fill(pen, palette.h, 4, 1, 1, 9);
    fill(pen, palette.y, 4, 0);
    pen.drawImage(pixelArt(bunker, { ...palette, L: palette.l }), 0, 10);
  }),
);
