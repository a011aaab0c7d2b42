// After the last stage: the sun rises behind the base, and the tanks drive home.
import { enemyKinds } from '@shared/games/battle-city/state';
import { createRandom, nextInteger } from '@shared/games/random';
import { isMotionReduced } from '../../app/appearance';
import type { Brush } from '../../arcade/brush';
import { paintEpilogue, paintFireworks, progress } from '../../arcade/epilogue';
import { drawnOnce, fill, paintPicture, pixelArt } from '../../arcade/pixel-art';
import { radial } from './effect-art';
import { colours, screen, seatColour } from './layout';
import { type Look, portraitOf } from './look';

const { width } = screen;
const roadY = 166;
const skyBands = ['#1b1f4d', '#2f2a66', '#523679', '#84427f', '#bd5578', '#e8786a', '#ffa562', '#ffcf7d'];

const sunPicture = drawnOnce(() =>
  radial(64, (radius) => radius < 32 && (radius < 28 ? '#fff3c4' : '#ffe08a88')),
);

/** A skyline, the base's hill and the road. */
const landPicture = drawnOnce(() =>
  paintPicture(width, screen.height, (pen) => {
    const random = createRandom(5);
    for (let x = 0; x < width; x += 12) {
      const top = 126 - nextInteger(random, 30);
      fill(pen, '#3a2a52', x, top, 11 + nextInteger(random, 3), 60);
      for (let lit = 0; lit < 4; lit++)
        fill(pen, '#ffd98a', x + 2 + 3 * nextInteger(random, 3), top + 3 + 4 * nextInteger(random, 6), 1, 2);
    }
    for (let x = 0; x < width; x++) {
      const top = Math.max(
        118,
        Math.round(142 - 28 * Math.exp(-(((x - width / 2) / 70) ** 2)) + Math.sin(x / 9)),
      );
      fill(pen, '#5d8a3c', x, top, 1, 2);
      fill(pen, '#2f5a30', x, top + 2, 1, roadY - top);
    }
    fill(pen, '#4a4038', 0, roadY - 8, width, 12);
    fill(pen, '#07080d', 0, roadY + 4, width, screen.height);
  }),
);

const sideView = `
  .........ss................... ........kssk.................. .......hhhhhhh................ ......hbbwbbbbbggggggggggggGG.
  ......bbwwwbbbbk...........GG. ......dbbwbbbdd............... ..hhhhhkkkkkkkhhhhhhh......... .hbbbbbbbbbbbbbbbbbbbbh.......
  .ddddddddddddddddddddddd...... .12121212121212121212121...... 2kGGkkGGkkGGkkGGkkGGkGGk2..... 1kGgkkGgkkGgkkGgkkGgkGgk1.....
  .21212121212121212121212......`;

const sidePicture = drawnOnce((seat: number, step: number) => {
  const body = seatColour(seat);
  return pixelArt(sideView, {
    b: body,
    h: `color-mix(in srgb, ${body}, #fff 50%)`,
    d: `color-mix(in srgb, ${body}, #000 40%)`,
    k: '#0b0c0a',
    w: '#fff',
    s: '#ffd2a3',
    g: '#8b929a',
    G: '#c3c9cf',
    1: step ? '#969a94' : '#2a2c29',
    2: step ? '#2a2c29' : '#969a94',
  });
});

export function paintEnding(brush: Brush, look: Look, ticks: number): void {
  const moving = isMotionReduced() ? 600 : ticks;
  skyBands.forEach((colour, band) => brush.rectangle(colour, 0, 17 * band, width, 40));
  brush.sprite(sunPicture(), width / 2, 140 - 62 * progress(moving, 0, 600), { isCentred: true });
  if (!isMotionReduced() && ticks > 300) paintFireworks(brush, ticks, width, 100);
  brush.sprite(landPicture(), 0, 0);
  brush.sprite(look.base(true, moving), width / 2, 96, { isCentred: true, scale: 3 });
  brush.rectangle('#0a0c2a', 0, 0, width, roadY + 4, 0.7 * (1 - progress(moving, 0, 300)));
  for (let place = 0; place < 5; place++) {
    const driven = moving / 2 - 84 * place;
    if (driven > 0)
      brush.sprite(sidePicture(place % 2, (moving >> 2) % 2), (driven % 420) - 60, roadY - 26, { scale: 2 });
  }
  const cast = [
    ...enemyKinds.map((kind) => ({ picture: portraitOf(look, kind), name: look.words.enemies[kind] })),
    { picture: look.player(0, 3, 'up', 0), name: 'You' },
  ];
  paintEpilogue(brush, { story: look.words.story, cast, colour: colours.lamp }, ticks, width, roadY + 8);
}
