import { drawnOnce, fill, paintPicture, pixelArt, symmetric } from '../../arcade/pixel-art';

/** The left half of a horned iron mask with one great eye, drawn at twice this size. */
const brow = `
  yy............ Yyy.......3333 Yyy.....332222 .Yyy..33222211 .YYyy322221111 ..YYy2222111rr ..3Y32221111rR
  ..3322111111rr .3322133333333 .3221344444444 .322344KKKKKKK 332234KKKKKKKK 32r234KKKKKKKK 32R234KKKKKKKK
  32r234KKKKKKKK 3322344KKKKKKK .3221344444444 .3222111111111 y33222221122K2 Yy3322211222K2 YY433222222222
  .Y443333333333 ..443KWKWKWKWK`;
const jaw = `
  ..443WKWKWKWKW ..443222222222 ...43322122122 ....4332322322 .....443333333`;
const palette = {
  1: '#b9a8e8',
  2: '#8370c2',
  3: '#554494',
  4: '#2f2559',
  K: '#0c0718',
  W: '#f3eeff',
  y: '#ffcf4a',
  Y: '#b97c17',
  r: '#ff4f9a',
  R: '#ffd0e6',
};

/** Where it cracks as it weakens: x, y and the steps of each crack, where l and r also go down. */
const cracks = [
  [17, 6, 'rdrdldrd'],
  [44, 32, 'ldldrdll'],
  [9, 30, 'rrdrdldr'],
  [38, 5, 'dldrdrdl'],
] as const;

/** Its iron heats from phase to phase. */
const heats = [
  {},
  { 1: '#f0a8d8', 2: '#bd62a4', 3: '#853a7d', 4: '#4a1f4d' },
  { 1: '#ffc08a', 2: '#ec6a45', 3: '#ad2f35', 4: '#5c1622' },
];

/** 56×60 pixels. `gaze` is from -2 to 2, `wounds` from 0 to 4, and `phase` from 0 to 2. */
export const bossPicture = drawnOnce((isFiring: boolean, gaze: number, wounds: number, phase: number) =>
  paintPicture(56, 60, (pen) => {
    const whole = (half: string) => pixelArt(symmetric(half), { ...palette, ...heats[phase] });
    fill(pen, isFiring ? '#ff4f9a' : palette.K, 10, 44, 36, 8);
    fill(pen, isFiring ? '#ffe9f3' : palette.K, 20, 46, 16, 4);
    pen.drawImage(whole(brow), 0, 0, 56, 46);
    pen.drawImage(whole(jaw), 0, isFiring ? 50 : 46, 56, 10);
    const eye = pixelArt(
      '...rrrrrr... .rrRRKKRRrr. rrWWRKKRRRrr rRWRRKKRRRRr rRRRRKKRRRRr rrRRRKKRRRrr .rrRRKKRRrr. ...rrrrrr...',
      isFiring ? { ...palette, r: '#ff8a2b', R: '#fff0a8' } : palette,
    );
    pen.drawImage(eye, 22 + gaze * 4, 22);
    for (const [startX, startY, steps] of cracks.slice(0, wounds)) {
      let x: number = startX;
      steps.split('').forEach((step, index) => {
        x += step === 'l' ? -1 : step === 'r' ? 1 : 0;
        fill(pen, palette.K, x, startY + index);
        fill(pen, '#ffb02b', x + 1, startY + index);
      });
    }
  }),
);
