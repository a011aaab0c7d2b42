// The four ghosts. Each is a shape, lit from the top left, with a face that looks where it is going and a trailing tail.
import { type Direction, vectors } from '@shared/games/grid/direction';
import type { GhostName } from '@shared/games/pac-man/state';
import { type Pen, drawnOnce, fill, paintPicture, pixelArt } from '../../arcade/pixel-art';
import { eaterColours } from './eater-art';

const size = 16;

/** Body, highlight and shadow. */
interface Tones {
  readonly b: string;
  readonly h: string;
  readonly s: string;
}

interface Character {
  readonly name: string;
  readonly colours: Tones;
  /** Its top twelve rows. */
  readonly shape: string;
  readonly face: string;
  readonly faceY: number;
}

export const cast: Readonly<Record<GhostName, Character>> = {
  blinky: {
    name: 'Fang',
    colours: { b: '#a864ff', h: '#dcbcff', s: '#6a32c2' },
    shape: `
      ...#........#... ...##......##... ...###.##.###... ...##########... #..##########..# ##.##########.##
      ################ ################ ################ #.#.########.#.# ....########.... ....########....`,
    face: 'kk....kk .wk..kw. .wk..kw. ........ ..kkkk.. ..w..w..',
    faceY: 4,
  },
  pinky: {
    name: 'Wick',
    colours: { b: '#ffd23d', h: '#fff6b8', s: '#e08a12' },
    shape: `
      ........#....... .......##....... ......###...#... ...#.#####.##... ...##########... ...##########...
      ..############.. ..############.. ..############.. ..############.. ...##########... ....########....`,
    face: 'kk..kk kw..kw kk..kk ...... .k..k. ..kk..',
    faceY: 5,
  },
  inky: {
    name: 'Ogle',
    colours: { b: '#5a8cff', h: '#b8d2ff', s: '#2f4fc9' },
    shape: `
      ................ ......####...... #.#.########.#.# ###.########.### .#.##########.#. .##############.
      ..############.. ...##########... ...##########... ...##########... ....########.... ....########....`,
    face: '.wwww. wwwwww wwkkww wwkkww wwwwww .wwww. ...... ..kk..',
    faceY: 3,
  },
  clyde: {
    name: 'Cowl',
    colours: { b: '#e4e0d4', h: '#ffffff', s: '#9a95a6' },
    shape: `
      ....####........ ......####...... .....######..... ....########.... ...##########... ...##########...
      ...##########... ...##########... ..############.. .##############. .##.########.##. .#..########..#.`,
    face: '..kk.. .kkkk. kkkkkk kekkek kekkek .kkkk.',
    faceY: 3,
  },
};

/** The last four rows, trailing to the left, in two frames. */
const tails = [
  '....#######..... .....######..... .#..#####....... ..#####.........',
  '.....#######.... ....######...... ..######........ ####............',
];

export const frightColours = { b: '#2c3350', h: '#c3cdec', s: '#9aa8d4' };
const facePalette = { w: '#ffffff', k: '#10142b', e: '#7dffb0' };
const frightenedFace = 'ww..ww ww..ww ...... ...... .w..w. w.ww.w';

function drawBody(pen: Pen, name: GhostName, { b, h, s }: Tones, hem: number, isLeftward: boolean): void {
  const rows = `${cast[name].shape} ${tails[hem]}`.trim().split(/\s+/);
  const isIn = (x: number, y: number) => rows[y]?.[isLeftward ? size - 1 - x : x] === '#';
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) {
      if (!isIn(x, y)) continue;
      const isLit = !isIn(x - 1, y) || !isIn(x, y - 1);
      fill(pen, !isIn(x + 1, y) || !isIn(x, y + 1) ? s : isLit ? h : b, x, y);
    }
}

export const ghostPicture = drawnOnce((name: GhostName, direction: Direction, hem: number) =>
  paintPicture(size, size, (pen) => {
    const { colours, face, faceY } = cast[name];
    const picture = pixelArt(face, facePalette);
    const { x, y } = vectors[direction];
    drawBody(pen, name, colours, hem, direction === 'left');
    pen.drawImage(picture, (size - picture.width) / 2 + x, faceY + y);
  }),
);

/** Drained to an outline. Its own colour flickers back as the fright wears off. */
export const frightenedPicture = drawnOnce((name: GhostName, isRecovering: boolean, hem: number) =>
  paintPicture(size, size, (pen) => {
    const { h, s } = cast[name].colours;
    drawBody(pen, name, isRecovering ? { b: s, h, s: h } : frightColours, hem, false);
    pen.drawImage(pixelArt(frightenedFace, facePalette), 5, 5);
  }),
);

/** What is left of an eaten ghost, on its way home. */
export const wispPicture = drawnOnce((name: GhostName, hem: number) =>
  pixelArt(
    hem
      ? '...s.... ...bs... ..bbb.s. .bbhbb.. .bhwhbb. .bhwwhb. ..bhhb.. ...bb...'
      : '....s... .s.sb... ...bbb.. ..bbhbb. .bbhwhb. .bhwwhb. ..bhhb.. ...bb...',
    { ...cast[name].colours, w: '#fff' },
  ),
);

/** A sheet with eyeholes, for an intermission. */
export const sheetPicture = drawnOnce((hem: number) =>
  paintPicture(size, size, (pen) => {
    const sheet = `
      .....wwwwwww.... ...wwwwwwwwwww.. ..wwwwwwwwwwwww. ..wwwbbbwbbbwww. .wwwwbekwbekwwww .wwwwbekwbekwwww wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww wwwwwwwwwwwwwwww wwgwwwwwwwwwgwww wwgwwwgwwwwwgwww wwgwwwgwwwwwgwww wwgwwwgwwwwwgwww
      ${hem ? 'ww.wwwgww.www.ww' : '.wgww.gwww.wgww.'}`;
    pen.drawImage(
      pixelArt(sheet, { ...facePalette, b: eaterColours.b, e: '#fff', w: '#f4f4ff', g: '#aeb3d6' }),
      0,
      1,
    );
  }),
);

/** Which of the two tails a ghost shows at this tick. */
export const hemAt = (ticks: number) => Math.floor(ticks / 8) % 2;
