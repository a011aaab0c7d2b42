// After DOH: its fortress bursts behind the Vaus, which flies home.
import { screen } from '@shared/games/arkanoid/state';
import { createRandom, nextInteger, pick } from '@shared/games/random';
import { isMotionReduced } from '../../app/appearance';
import type { Brush } from '../../arcade/brush';
import { paintEpilogue, paintFireworks, progress } from '../../arcade/epilogue';
import { drawnOnce, fill, paintPicture } from '../../arcade/pixel-art';
import { bossPicture } from './boss-picture';
import { colours } from './layout';
import { brickColours, brickPicture, enemyPicture, vausPicture } from './sprites';

const { width } = screen;
const skyHeight = 180;
const burstTick = 150;
const story = [
  ['The mask cracks from horn to jaw,', 'and its thirty-two walls come down.'],
  ['For the first time in years', 'nothing stands between the Vaus', 'and the stars.'],
  ['One blue light grows ahead.', 'Someone has left it on.'],
];

const planetPicture = drawnOnce(() =>
  paintPicture(120, 120, (pen) => {
    for (let y = 0; y < 120; y++)
      for (let x = 0; x < 120; x++) {
        const radius = Math.hypot(x - 59.5, y - 59.5);
        if (radius > 60) continue;
        const land = Math.sin(x / 11 + 2 * Math.sin(y / 13)) + Math.sin(y / 9 + 2 * Math.cos(x / 17));
        const isCloud = Math.sin(y / 3 + 2 * Math.sin(x / 12)) > 0.9 && Math.sin(x / 9 + y) > -0.4;
        fill(pen, radius > 58 ? '#9fe6ff' : isCloud ? '#eef8ff' : land > 0.7 ? '#43b85c' : '#2a6fe0', x, y);
        const dusk = Math.floor((Math.hypot(x - 38, y - 42) - 52) / 10);
        if (dusk >= 0) fill(pen, `rgb(4 6 30 / ${25 + 20 * dusk}%)`, x, y);
      }
  }),
);

function paintStars(brush: Brush, ticks: number): void {
  const random = createRandom(9);
  const speed = progress(ticks, burstTick, 260) - progress(ticks, 560, 800);
  const flown = ticks / 6 + 500 * progress(ticks, burstTick, 760);
  for (let star = 0; star < 80; star++) {
    const depth = 1 + (star % 3);
    const x = width - ((nextInteger(random, width) + flown * depth) % width);
    brush.rectangle('#b8d8ff', x, nextInteger(random, skyHeight), 1 + 4 * depth * speed, 1, depth / 3);
  }
}

function paintFortress(brush: Brush, ticks: number): void {
  const [x, y] = [90, 86];
  if (ticks < burstTick)
    return brush.sprite(bossPicture(true, 0, 4, 2), x + ((ticks >> 1) % 3), y, { isCentred: true, scale: 2 });
  const random = createRandom(2);
  const age = ticks - burstTick;
  for (let brick = 0; brick < 48 && age < 240; brick++) {
    const [angle, pace] = [nextInteger(random, 628) / 100, 0.3 + nextInteger(random, 100) / 60];
    const picture = brickPicture(pick(random, Object.keys(brickColours)));
    const down = y + age * pace * Math.sin(angle);
    if (down < skyHeight)
      brush.sprite(picture, x + age * (pace * Math.cos(angle) - 0.5), down, {
        isCentred: true,
        alpha: 1 - age / 240,
      });
  }
  brush.rectangle('#fff', 0, 0, width, skyHeight, 0.8 * (1 - progress(age, 0, 30)));
}

export function paintEnding(brush: Brush, ticks: number): void {
  const moving = isMotionReduced() ? 900 : ticks;
  brush.rectangle('#060818', 0, 0, width, skyHeight);
  paintStars(brush, moving);
  paintFortress(brush, moving);
  brush.sprite(planetPicture(), width + 70 - 160 * Math.sqrt(progress(moving, 540, 860)), 96, {
    isCentred: true,
  });
  if (moving > 900) paintFireworks(brush, moving, width, skyHeight - 30);
  const [x, y] = [230 - 110 * progress(moving, 200, 520), 92 + 4 * Math.sin(moving / 30)];
  for (let jet = 0; jet < 3; jet++)
    brush.rectangle('#6fe0ff', x - 46 - 6 * ((moving + 2 * jet) % 5), y - 4 + 3 * jet, 12, 1, 0.7);
  brush.sprite(vausPicture('normal', 32, (moving >> 3) % 4), x, y, { isCentred: true, scale: 2 });
  const cast = ['Jelly', 'Moth', 'Satellite', 'Cog'].map((name, index) => ({
    name,
    picture: enemyPicture(index + 1, (moving >> 4) % 2),
  }));
  paintEpilogue(
    brush,
    {
      story,
      cast: [...cast, { name: 'Vaus', picture: vausPicture('normal', 24, 1) }],
      colour: colours.label,
    },
    ticks,
    width,
    skyHeight + 6,
  );
}
