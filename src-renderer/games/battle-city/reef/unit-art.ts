// The keepers' paddle-wheel tanks, the clockwork crabs and the lighthouse.
import type { EnemyKind } from '@shared/games/battle-city/state';
import type { Direction } from '@shared/games/grid/direction';
import {
  drawnOnce,
  fill,
  paintPicture,
  pixelArt,
  rotated,
  silhouette,
  type Palette,
} from '../../../arcade/pixel-art';
import { reflected } from '../effect-art';
import { quarterTurns, seatColour, type Shades } from '../layout';

const ink = '#0b0c1c';

/** Paddles and legs are drawn as 1 and 2, which swap with each stride. */
function stride(step: number, near: string, far?: string): Palette {
  const [shown, other] = step ? ['1', '2'] : ['2', '1'];
  return far ? { [shown]: near, [other]: far } : { [shown]: near };
}

const hull = `
  ........ ......kk .....kww ....kwwc ...kwwcc .kkkwccc k11kwcrw k22kwrrk
  k11kwwkl k22kwwkl k11kwrrk k22kwcrw .kkkwccc ...kwddd ...kswww ....kkkk`;

/** One for each number of pearls. */
const guns = [
  '........ .......k ......kg ......kg ......kg .......g',
  '......kl ......kg ......kg ......kg ......kg .......g',
  '.....klk .....kgk .....kgk .....kgk .....kgk ......gg',
  '..kk.kll .klk.kgg .kgk.kgg .kgk.kgg .kgk.kgg ..g...gg',
];

export const playerPicture = drawnOnce((seat: number, pearls: number, facing: Direction, step: number) => {
  const palette = {
    k: ink,
    w: '#f4f1e4',
    s: '#b9b6c4',
    c: seatColour(seat),
    d: seat === 0 ? '#c2602a' : '#2b8fc2',
    r: seat === 0 ? '#d8342c' : '#2456c9',
    l: '#ffe08a',
    g: '#aab8d4',
    ...stride(step, '#d9a866', '#6b4428'),
  };
  const picture = paintPicture(16, 16, (pen) => {
    pen.drawImage(reflected(hull, palette), 0, 0);
    pen.drawImage(reflected(guns[pearls] ?? '', palette), 0, 0);
  });
  return rotated(picture, quarterTurns[facing]);
});

const enemyShapes: Record<EnemyKind, string> = {
  nipper: `
    ..h.h... .hb.bh.. .bb.bb.g .dbbbd.g ..dbd.kg ...d.ekg ...kkkkk 1.khhhhh
    21hbbbbb .2bbbbky 1.bbbbyk 21dbbbky .2kdbbbb 1.1kdddd 21.2kkky .2....yy`,
  skitter: `
    ....h..g ...hb..g ...b..kg 1..b.ekh 21..bkhb .21.khbb ..21hbbb 1...hbky
    2111bbyk .222bbky ....dbbb ..11kdbb .122.kdb 12..1.kd 2..12..y ...2..yy`,
  spitter: `
    .....kyy .....kgk .h.h.kgg .b.b.kgg .dbd.kgg ..d.ekgg ..kkkkyy 1khhhhgg
    2hbbbkgg 1bbhbkgg 2bbbbbkk 1dbhbbbb 2kdbbbhb 1.kddbbb 21.kkddd .2....yy`,
  hermit: `
    .r.r...g rr.rr.kg rrrr.ekg .rrkkkkk ..khhhhh 1khbbbbb 2hbbbbbb 1hbbbbbb
    2hbbbbbb 1hbbbbbb 2bbbbbbb 1dbbbbbb 2kdbbbbb 1.kddbbb 21.kkddd .2...kkk`,
};

const hermitSpiral = '.dddddd. d......d d.dddd.d d.d..d.d d.d.dd.d d.d....d ..ddddd.';

export const enemyShades: Record<EnemyKind, Shades> = {
  nipper: ['#ffe9a8', '#d9a93f', '#8f6420'],
  skitter: ['#d6ffb8', '#7ddb58', '#358a3c'],
  spitter: ['#e2c8ff', '#a678f2', '#6140ad'],
  hermit: ['#ffffff', '#c9d6e8', '#5f7399'],
};
const carrierShades: Shades = ['#ffffff', '#ff5d5d', '#a8203a'];

/** Where a hermit's shell gives way, three pieces a hit. */
const cracks = [
  [3, 6],
  [4, 7],
  [3, 8],
  [11, 10],
  [10, 11],
  [11, 12],
  [7, 4],
  [8, 6],
  [6, 12],
] as const;

export const enemyPicture = drawnOnce(
  (kind: EnemyKind, facing: Direction, step: number, isGlowing: boolean, wounds: number) => {
    const [h, b, d] = isGlowing ? carrierShades : enemyShades[kind];
    const palette = {
      k: ink,
      h,
      b,
      d,
      e: '#ff4646',
      g: '#aab8d4',
      y: '#ffe08a',
      r: '#e0764a',
      ...stride(step, d),
    };
    const picture = paintPicture(16, 16, (pen) => {
      pen.drawImage(reflected(enemyShapes[kind], palette), 0, 0);
      if (kind === 'hermit') pen.drawImage(pixelArt(hermitSpiral, palette), 4, 6);
      for (const [x, y] of cracks.slice(0, 3 * wounds)) {
        fill(pen, ink, x, y, 2, 2);
        fill(pen, '#ff7a33', x, y);
      }
    });
    return rotated(picture, quarterTurns[facing]);
  },
);

const tower = `
  .......t .....ttt ....tttt .....gyl .....gyl ...ggggg .....swt .....stt
  .....ttw ....stww ....swww ....swwk ...sttwk ..rsttwk .rqrrqrr rrrrrrrr`;
const ruin = `
  ................ ................ ................ ................ ................ ......s.........
  .....sw...s..... .....swk.sw..... .....ttwkww..... ....stwwkwts.... ....swwkwwws.... ....swwkkwws..t.
  .t.sttwkkwtts.g. .grsttwkkwttsrg. .rqrrqrrrrqrrqr. rrrrrrrrrrrrrrrr`;

export const basePicture = drawnOnce((isLit: boolean) => {
  const palette = { k: ink, g: '#56648c', y: '#ffd24d', l: '#fffbe0', r: '#46506e', q: '#7482a8' };
  return isLit
    ? reflected(tower, { ...palette, w: '#f4f1e4', s: '#b9b6c4', t: '#1fb5a3' })
    : pixelArt(ruin, { ...palette, w: '#8b8a94', s: '#5d5c6b', t: '#1c6660' });
});

export const enemyMark = drawnOnce((colour: string) =>
  silhouette(reflected('##.. #..# .### #### .### #...', { '#': ink }), colour),
);
