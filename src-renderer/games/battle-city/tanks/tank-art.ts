// Each tank is a left half, facing up: 1 and 2 are track links, h b d the hull, H T D the turret, G g the gun.
import type { EnemyKind } from '@shared/games/battle-city/state';
import type { Direction } from '@shared/games/grid/direction';
import {
  drawnOnce,
  fill,
  paintPicture,
  pixelArt,
  rotated,
  silhouette,
  type Picture,
} from '../../../arcade/pixel-art';
import { reflected } from '../effect-art';
import { quarterTurns, type Shades } from '../layout';

const ink = '#0b0c0a';

const playerHull = `
  ........ ........ ........ 111k.... 222khhhh 111khbbb 222kbbkk 111kbkHH
  222kkHTT 111kkHTT 222kkHTT 111kkDTT 222kbkDD 111kbbkk 222kdbdb 111kkddd`;

/** Over the hull, one for each number of stars: a longer barrel, then two, then a siege gun and skirts. */
const playerGuns = [
  '........ .......G .......g ......kg ......kg ......kg ......kg .......g ........ .......w .......w',
  '......GG .......g .......g ......kg ......kg ......kg ......GG .......g ........ .......w .......w',
  '.....G.. .....g.. .....g.. ....kgk. ....kgk. ....kgk. ....kgkk .....G.. ........ .......w .......w',
  '.....GGG ......Gg ......Gg .hhh.kGg .hbb.kGg .ddd.kGg .....GGG ......gg ........ .......w .......w ........ ........ .hhh.... .hbb.... .ddd....',
];

/** A plain tank, a narrow wedge, a long gun far back, and a slab with two. */
const enemyShapes: Record<EnemyKind, string> = {
  nipper: `
    ........ .......G .......g .11k..kg .22khhkg .11khbkg .22kbkkg .11kkHHH
    .22kHTTT .11kHTTk .22kDTTT .11kkDDD .22kbkkk .11kbdbd .22kdddd ........`,
  skitter: `
    ........ .......G ......kg .....hkg .11.hbkg .22khbkg .11hbkHH ...hbkHT
    ...hbkTk ...hbkDD ...hbbkk .11khbbb .22kbdbd .11kbdbd .22kdddd .11..e..`,
  spitter: `
    ......GG ......kg .......g .......g .......g ......kg 11k...GG 22khhhkg
    11khbbkg 22khkkkg 11kkHHHH 22kHTTTT 11kHTTkk 22kDTTTT 11kkDDDD 22kddkkk`,
  hermit: `
    .....G.. 111.kgk. 222kkgkh hhhkkgkb hbbkkgkb hbbkHGHH dddHTTTT 111HTTTT
    222HTTkk 111HTTke hhhHTTkk hbbDTTTT hbbkDDDD dddkkkkk 222kbdbd 111kdddd`,
};

export const enemyShades: Record<EnemyKind, Shades> = {
  nipper: ['#f0e6bd', '#b9aa78', '#756a44'],
  skitter: ['#d0ffa8', '#6fd04c', '#2f7f35'],
  spitter: ['#e6ccff', '#a674ee', '#5f3ba8'],
  hermit: ['#e4edf7', '#8fa1b8', '#4c5b73'],
};
const carrierShades: Shades = ['#ffd9d0', '#ff4d4d', '#a01c30'];
const seatShades: readonly Shades[] = [
  ['#ffdca0', '#ff9330', '#b3561a'],
  ['#c8f6ff', '#3cc4f0', '#1d72ab'],
];

function paletteOf([light, body, dark]: Shades, step: number) {
  const [link, gap] = step ? ['1', '2'] : ['2', '1'];
  const hull = `color-mix(in srgb, ${body}, ${dark} 45%)`;
  const fixed = { k: ink, G: '#ffffff', g: '#c3c9cf', w: '#ffffff', e: '#ff4646' };
  return {
    ...fixed,
    [link]: '#969a94',
    [gap]: '#3d403c',
    h: body,
    b: hull,
    d: dark,
    H: light,
    T: body,
    D: dark,
  };
}

/** With a shadow, which falls the same way whichever way it faces. */
function onTheGround(tank: Picture, facing: Direction): Picture {
  const turned = rotated(tank, quarterTurns[facing]);
  return paintPicture(18, 18, (pen) => {
    pen.drawImage(silhouette(turned, '#00000099'), 2, 2);
    pen.drawImage(turned, 1, 1);
  });
}

export const playerPicture = drawnOnce((seat: number, stars: number, facing: Direction, step: number) => {
  const palette = paletteOf(seatShades[seat] ?? carrierShades, step);
  const tank = paintPicture(16, 16, (pen) => {
    for (const half of [playerHull, playerGuns[stars] ?? '.']) pen.drawImage(reflected(half, palette), 0, 0);
  });
  return onTheGround(tank, facing);
});

/** Where a heavy tank is holed, two places a hit. It also scorches. */
const holes = [
  [0, 3],
  [10, 10],
  [13, 11],
  [4, 6],
  [1, 10],
  [12, 4],
] as const;

export const enemyPicture = drawnOnce(
  (kind: EnemyKind, facing: Direction, step: number, isGlowing: boolean, wounds: number) => {
    const tank = paintPicture(16, 16, (pen) => {
      pen.drawImage(
        reflected(enemyShapes[kind], paletteOf(isGlowing ? carrierShades : enemyShades[kind], step)),
        0,
        0,
      );
      pen.globalCompositeOperation = 'source-atop';
      fill(pen, `rgb(70 25 0 / ${14 * wounds}%)`, 0, 0, 16, 16);
      for (const [x, y] of holes.slice(0, 2 * wounds))
        pen.drawImage(pixelArt('.kk koy .ko', { k: ink, o: '#ff6a2b', y: '#ffe08a' }), x, y);
    });
    return onTheGround(tank, facing);
  },
);

export const enemyMark = drawnOnce((colour: string) =>
  reflected('...b tt.b ttbb ttbb ttbb tt.b tt..', {
    b: colour,
    t: `color-mix(in srgb, ${colour}, #000 40%)`,
  }),
);
