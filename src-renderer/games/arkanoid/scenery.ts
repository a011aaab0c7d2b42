// What stands still: the backdrop of each level, the walls and the side panels.
import { screen } from '@shared/games/arkanoid/state';
import { createRandom, nextInteger } from '@shared/games/random';
import {
  type Pen,
  drawnOnce,
  fill,
  paintPicture,
  pixelArt,
  rotated,
  symmetric,
} from '../../arcade/pixel-art';
import { mix } from './sprites';

export const fieldWidth = 224;
export const wallWidth = 8;

/** Quarter tiles, mirrored both ways: plates, lattice, vents and rings. */
const quarters = [
  'dddddddd dLLLLLLL dLmmmmmm dLmLdmmm dLmddmmm dLmmmmmm dLmmmmmm dLmmmmmm',
  'dmmmmmdL mmmmmdLm mmmmdLmm mmmdLmmm mmdLmmmm mdLmmmmd dLmmmmdd LmmmmddL',
  'dddddddd dmmmmmmm dmLLLLLL dmdddddd dmmmmmmm dmLLLLLL dmdddddd dmmmmmmm',
  'Lddmmmmm ddmmmLLL dmmLLmmm mmLmmmdd mmLmmdmm mLmmdmmm mLmdmmmL mLmdmmLL',
];
const tints = ['#142a66', '#10412f', '#41173f', '#123d52', '#47230f', '#2a2160', '#3a1220'];

export function paintBackdrop(pen: Pen, level: number): void {
  const tint = tints[(level - 1) % tints.length] ?? '#000';
  const half = symmetric(quarters[(level - 1) % quarters.length] ?? '');
  const tile = pixelArt([...half, ...half.toReversed()], {
    m: tint,
    L: mix(tint, '#fff', 7),
    d: mix(tint, '#000', 35),
  });
  const { width, height } = pen.canvas;
  for (let y = 0; y < height; y += tile.height) {
    for (let x = 0; x < width; x += tile.width) pen.drawImage(tile, x, y);
    // It darkens towards the Vaus, where the ball must be easiest to follow.
    fill(pen, `rgb(0 0 8 / ${Math.round((55 * y) / height)}%)`, 0, y, width, tile.height);
  }
}

const steel = {
  W: '#f0f4ff',
  1: '#b4bdd4',
  2: '#7c86a3',
  3: '#4a526c',
  4: '#23283a',
  g: '#38c6f4',
  G: '#c8f8ff',
};
/** With a clamp it is 26 pixels long, and eight of those span the field. */
const pipe = '42W11234 '.repeat(17);
const clamp = '44444444 2WW11123 21122234 213gg434 213Gg434 213gg434 21122234 33333344 44444444';

export const doorPicture = pixelArt(
  [
    '4'.repeat(20),
    ...['W', '1'].map((shade) => `4${shade.repeat(8)}44${shade.repeat(8)}4`),
    '42yy33yy2442yy33yy24',
    '4yy33yy32443yy33yy24',
    '42222222244222222224',
    '43333333344333333334',
    '4'.repeat(20),
  ],
  { ...steel, y: '#ffcf4a' },
);

/** The whole screen but the field's inside, which is left clear. */
export const cabinetPicture = drawnOnce(() =>
  paintPicture(screen.width, screen.height, (pen) => {
    const random = createRandom(4);
    fill(pen, '#000', 0, 0, screen.width, screen.height);
    for (let star = 0; star < 260; star++)
      fill(
        pen,
        star % 6 ? '#1a2140' : '#44528a',
        nextInteger(random, screen.width),
        nextInteger(random, screen.height),
      );
    pen.translate(screen.fieldLeft, 0);
    pen.clearRect(0, 0, fieldWidth, screen.height);
    const post = pixelArt(pipe + clamp, steel);
    const beam = rotated(post, 1);
    for (let x = wallWidth; x < fieldWidth - wallWidth; x += beam.width) pen.drawImage(beam, x, 0);
    const corner = pixelArt('44444444 4WWW1124 4W111234 4W1Gg234 411gg234 41222234 42333334 44444444', steel);
    for (const x of [0, fieldWidth - wallWidth]) {
      for (let y = wallWidth; y < screen.height; y += post.height) pen.drawImage(post, x, y);
      pen.drawImage(corner, x, 0);
    }
  }),
);
