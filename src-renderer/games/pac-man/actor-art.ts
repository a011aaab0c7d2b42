import { type Direction, vectors } from '@shared/games/grid/direction';
import type { GhostName } from '@shared/games/pac-man/state';
import {
  type Palette,
  type Pen,
  type Picture,
  drawnOnce,
  fill,
  paintPicture,
  pixelArt,
  rotated,
} from '../../arcade/pixel-art';

const size = 16;
export const pacManColours = { b: '#ffd91f', h: '#fff7b0', s: '#e89a0c' };

/** Body, highlight and shadow. */
export const ghostColours = {
  blinky: { b: '#ff4040', h: '#ffa093', s: '#b81f35' },
  pinky: { b: '#ff9ad9', h: '#ffdcf3', s: '#cf5cae' },
  inky: { b: '#2fdcf0', h: '#bdfaff', s: '#168fbf' },
  clyde: { b: '#ffa53d', h: '#ffdca3', s: '#cc6a1c' },
};
export const frightColours = { b: '#3446f0', h: '#8796ff', s: '#2229a8', f: '#ffe6c9' };
const flashColours = { b: '#f4f4ff', h: '#ffffff', s: '#aeb3d6', f: '#e8283c' };

/** Lit from the top left, with a wedge of the given half-angle cut out around `facing`. */
function disc(facing: Direction, halfAngle: number, radius = 7): Picture {
  const { x: aheadX, y: aheadY } = vectors[facing];
  return paintPicture(size, size, (pen) => {
    for (let row = 0; row < size; row++)
      for (let column = 0; column < size; column++) {
        const [x, y] = [column + 0.5 - size / 2, row + 0.5 - size / 2];
        // The hinge of the jaw lies a little behind the centre.
        const angle = Math.atan2(Math.abs(x * aheadY - y * aheadX), x * aheadX + y * aheadY + 1.5);
        if (Math.hypot(x, y) > radius || angle < halfAngle) continue;
        const shade =
          Math.hypot(x + 1.2, y + 1.2) > radius ? 's' : Math.hypot(x + 3, y + 3.5) < 1.6 ? 'h' : 'b';
        fill(pen, pacManColours[shade], column, row);
      }
  });
}

const pacManEyes = {
  right: [7, 3, 2, 2],
  left: [7, 3, 2, 2],
  up: [3, 7, 2, 2],
  down: [11, 7, 2, 2],
} as const;
const mouthAngles = [0, 0.35, 0.7, 0.35];

const pacManFrame = drawnOnce((direction: Direction, halfAngle: number) =>
  paintPicture(size, size, (pen) => {
    const [x, y, width, height] = pacManEyes[direction];
    pen.drawImage(disc(direction, halfAngle), 0, 0);
    fill(pen, '#3a1d00', x, y, width, height);
  }),
);

/** `stride` counts up as he walks: 0 is shut and 2 wide open. */
export function pacManPicture(direction: Direction, stride: number): Picture {
  return pacManFrame(direction, mouthAngles[Math.floor(stride) % mouthAngles.length] ?? 0);
}

export const dyingFrames = 14;

/** He spins and shrinks to nothing. */
export const dyingPicture = drawnOnce((frame: number) =>
  rotated(disc('up', 0.5 + frame * 0.05, 7 - Math.max(0, frame - 3) * 0.55), frame % 4),
);

const body = `
  .....bbbbbb.....
  ...bbhhbbbbbb...
  ..bhhbbbbbbbbs..
  ..bhbbbbbbbbbs..
  .bbbbbbbbbbbbbs.
  .bbbbbbbbbbbbbs.
  .bbbbbbbbbbbbbs.
  .bbbbbbbbbbbbbs.
  .bbbbbbbbbbbbss.
  .bbbbbbbbbbbbss.
  .bbbbbbbbbbbsss.`;
const hems = ['.sbbs.sbbs.ssss. ..ss...ss...ss..', '.bs.sbbssbbs.ss. .s...ss..ss...s.'];

/** Horns, a bow, an aerial and a top hat: each ghost has an outline of its own, even when all are blue. */
const headgear: Readonly<Record<GhostName, string>> = {
  blinky: `
    .w............w.
    .ww..........ww.
    .www........www.
    ..wgg......ggw..
    ..gg........gg..`,
  pinky: `
    ...www....www...
    ...wwwwggwwww...
    ...wwwwggwwww...
    ...ggg....ggg...`,
  inky: `
    .......www......
    .......www......
    ........g.......
    ........g.......`,
  clyde: `
    .....wwwwwg.....
    .....wwwwwg.....
    .....ssssss.....
    ..wwwwwwwwwwgg..`,
};

const frightenedFace = `
  ....ff....ff....
  ....ff....ff....
  ................
  ......ffff......
  .....f....f.....`;

function stamp(pen: Pen, art: string, palette: Palette, x: number, y: number): void {
  pen.drawImage(pixelArt(art, palette), x, y);
}

function drawBody(pen: Pen, name: GhostName, palette: Palette, hem: number): void {
  stamp(pen, `${body} ${hems[hem]}`, palette, 0, 3);
  stamp(pen, headgear[name], { ...palette, w: '#fff6e0', g: '#c9bda6' }, 0, 0);
}

function drawEyes(pen: Pen, direction: Direction): void {
  const { x, y } = vectors[direction];
  for (const left of [3, 9]) {
    stamp(pen, '.ww. wwww wwww wwww .ww.', { w: '#fff' }, left + x, 6 + Math.min(0, y));
    fill(pen, '#1b1f7a', left + 1 + 2 * x, 8 + (y < 0 ? -3 : y), 2, 2);
  }
}

export const ghostPicture = drawnOnce((name: GhostName, direction: Direction, hem: number) =>
  paintPicture(size, size, (pen) => {
    drawBody(pen, name, ghostColours[name], hem);
    drawEyes(pen, direction);
  }),
);

export const frightenedPicture = drawnOnce((name: GhostName, isWhite: boolean, hem: number) =>
  paintPicture(size, size, (pen) => {
    const palette = isWhite ? flashColours : frightColours;
    drawBody(pen, name, palette, hem);
    stamp(pen, frightenedFace, palette, 0, 7);
  }),
);

export const eyesPicture = drawnOnce((name: GhostName, direction: Direction) =>
  paintPicture(size, size, (pen) => {
    const { b, s } = ghostColours[name];
    stamp(pen, headgear[name], { w: b, g: s, s }, 0, 0);
    drawEyes(pen, direction);
  }),
);

/** A sheet with eyeholes, for an intermission. */
export const sheetPicture = drawnOnce((hem: number) =>
  paintPicture(size, size, (pen) => {
    stamp(pen, `${body} ${hems[hem]}`, flashColours, 0, 0);
    for (const left of [5, 10]) stamp(pen, 'bbb bkk bkk', { b: pacManColours.b, k: '#3a1d00' }, left, 4);
  }),
);

/** Which of the two hems a ghost shows at this tick. */
export const hemAt = (ticks: number) => Math.floor(ticks / 8) % 2;
