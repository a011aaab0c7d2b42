// Everything that moves or breaks.
import { textPixels } from '@shared/games/arcade/font';
import { crackedSilver, gold, isColoured } from '@shared/games/arkanoid/bricks';
import type { PillKind, VausForm } from '@shared/games/arkanoid/state';
import { type Palette, drawnOnce, fill, paintPicture, pixelArt, symmetric } from '../../arcade/pixel-art';

export const brickColours: Palette = {
  w: '#e9edf5',
  o: '#ff9433',
  c: '#45d7f0',
  g: '#43cf5c',
  r: '#ee3d46',
  b: '#3d6df2',
  p: '#f266d0',
  y: '#ffe545',
  S: '#9aa3b8',
  s: '#838ba0',
  G: '#d19a1d',
};

export const mix = (colour: string, other: string, percent: number) =>
  `color-mix(in srgb, ${colour}, ${other} ${percent}%)`;

function shades(colour: string): Palette {
  return {
    W: '#fff',
    L: mix(colour, '#fff', 50),
    m: colour,
    d: mix(colour, '#000', 25),
    D: mix(colour, '#000', 50),
    K: '#0a0a14',
  };
}

const glazed = `
  LLLLLLLLLLLLLLmK LWWmWmmmmmmmmmDK LWmmmmmmmmmmmmDK LmmmmmmmmmmmmdDK
  LmmmmmmmmmmmddDK LmmmmmmdddddddDK mDDDDDDDDDDDDDDK KKKKKKKKKKKKKKKK`;
const plated = `
  WWWWWWWWWWWWWWLK WmmmmLLmLmmmmmDK WmmmLLmLmmmmmmDK WmmLLmLmmmmmmdDK
  WmLLmLmmmmmmddDK WmmmmmmmmmmdddDK LDDDDDDDDDDDDDDK KKKKKKKKKKKKKKKK`;
const cracked = `
  LLLLLLKLLLLLLLmK LmmmmmKLmmmmKmDK LmmmmmmKLmKKLmDK LmmKKmKKKKLmmdDK
  LmKLmKLmmKLmddDK LmmmmmmmmmKdddDK mDDDDDDDDDKDDDDK KKKKKKKKKKKKKKKK`;
/** Rivets tell gold from yellow without colour. */
const riveted = `
  WLLLLLLLLLLLLLmK LmmmmmmmmmmmmmDK LmWLmDDDDDmWLmDK LmLKmDdddLmLKmDK
  LmmmmmLLLLmmmmDK LdddddddddddddDK mDDDDDDDDDDDDDDK KKKKKKKKKKKKKKKK`;

export const brickPicture = drawnOnce((symbol: string) =>
  pixelArt(
    isColoured(symbol) ? glazed : symbol === gold ? riveted : symbol === crackedSilver ? cracked : plated,
    shades(brickColours[symbol] ?? '#000'),
  ),
);

export const ballPicture = pixelArt('.LWL. LWWLm LWLmm .mmd.', shades('#6fe0ff'));
export const laserPicture = pixelArt('WW yy yy oo oo rr', { W: '#fff', ...brickColours });
export const bossShotPictures = ['..m.. .mLm. mLWLm .mLm. ..m..', 'm...m .LWL. .WWW. .LWL. m...m'].map(
  (art) => pixelArt(art, shades('#ff4f9a')),
);

export const pillColours: Readonly<Record<PillKind, string>> = {
  E: '#3d6df2',
  C: '#23a843',
  P: '#7d8598',
  D: '#1aaecb',
  S: '#ee7d16',
  L: '#ee3d46',
  B: '#e04cbc',
};

/** A glint runs along it over eight frames, and its letter stays legible throughout. */
export const pillPicture = drawnOnce((kind: PillKind, frame: number) =>
  paintPicture(16, 9, (pen) => {
    const body = `
      ..LLLLLLLLLLLL.. .LWWmmmmmmmmmmd. LWmmmmmmmmmmmmmd LmmmmmmmmmmmmmmD mmmmmmmmmmmmmmdD
      mmmmmmmmmmmmmmdD dmmmmmmmmmmmmddD .dddddddddddddD. ..DDDDDDDDDDDD..`;
    pen.drawImage(pixelArt(body, shades(pillColours[kind])), 0, 0);
    pen.globalCompositeOperation = 'source-atop';
    fill(pen, 'rgb(255 255 255 / 35%)', frame * 3, 0, 2, 9);
    fill(pen, mix(pillColours[kind], '#000', 55), 4, 0, 7, 9);
    for (const [x, y] of textPixels(kind)) fill(pen, '#fff', x + 5, y + 1);
  }),
);

const pods = {
  plain: ['...LLLh', '.LLWWmh', 'LWmmmmH', 'gmmmmmH', 'gmmmmdH', 'ddddddh', '.DDDDDh', '...gg..'],
  cannon: ['..WL...', '.LWmL.h', 'LmWmmLH', 'gmmmmmH', 'gmKmKdH', 'ddddddh', '.DDDDDh', '...gg..'],
};
const formColours: Readonly<Record<VausForm, string>> = {
  normal: '#ffa62b',
  long: '#4f86ff',
  laser: '#ff4650',
  catch: '#43cf5c',
};

/** Two engine pods joined by a hull, with a light that runs along it. */
export const vausPicture = drawnOnce((form: VausForm, width: number, frame: number) => {
  const pod = form === 'laser' ? pods.cannon : pods.plain;
  const hull = form === 'catch' ? 'L1123234' : 'W1123234';
  const half = pod.map((row, y) => {
    const deck = Array.from({ length: width / 2 - row.length }, (_, x) =>
      y === 7 ? '.' : y === 4 && (x + frame) % 4 === 0 ? 'g' : hull.charAt(y),
    );
    return row + deck.join('');
  });
  return pixelArt(symmetric(half), {
    ...shades(formColours[form]),
    1: '#cfd6e6',
    2: '#8b94ad',
    3: '#3c4359',
    h: '#23283a',
    H: '#59627d',
    g: frame % 2 ? '#b8f6ff' : '#38c6f4',
  });
});

/** Left halves, two frames each: a jelly, a moth, a satellite and a cog. */
const drifters = [
  [
    '#c67bff',
    '....LLL ..LLWWm .LWmmmm .Lmmmmm LmmWWmm LmmWKmm mmmmmmm ddddddd .D.d..d .m.m..m m..L.m. m..m.m. .L..m.L .......',
    '....... ....LLL ..LLWWm .LWmmmm LmmWWmm LmmKWmm mmmmmmm ddddddd .D.d..d .m..m.m ..m.L.m ..m.m.m .L.m..L ...L...',
  ],
  [
    '#7dffa8',
    '....W.. LL...W. LmLL..d LmmmL.W LmKWmLK LmWKmmW .mmmmmd ..dddmW .Lmmmdd LmWmm.W Lmmd..d .dd...D ....... .......',
    '....W.. .....W. ...L..d ..LmL.W ..LKmLK ..LWmmW ...mmmd ....dmW ...Lmdd ..LWm.W ..Lmd.d ...d..D ....... .......',
  ],
  [
    '#ffcf4a',
    '......W ......d LmL...d mDm..LL LmL.LWm mDmdLmK LmLdmKW mDmdmKW LmL.mmK mDm.dmm LmL..dd ......D .....D. ....D..',
    '......m ......d .L....d .m...LL .L..LWm .mddLmK .LddmKm .mddmKm .L..mmK .m..dmm .L...dd ......D .....D. ....D..',
  ],
  [
    '#ff7a6b',
    '.....LL .....Lm ...LLmm ..LWmmm ..Lmmdd LLmmdKK LmmmdKW mmmmdKW ddmmdKK ..mmmLL ..dmmmm ...ddmm .....dm .....DD',
    '....... .LL.... .LWLLLL ..Lmmmm ..Lmmdd ..LmdKK ..mmdWK ..mmdWK ..mmdKK ..mmmLL ..mmmmm .dmdddd .DD.... .......',
  ],
] as const;

/** Each level has its own kind. */
export const enemyPicture = drawnOnce((level: number, frame: number) => {
  const [colour, first, second] = drifters[(level - 1) % drifters.length] ?? drifters[0];
  return pixelArt(symmetric(frame ? second : first), shades(colour));
});
