// After the last maze: nothing is left to chase for, so everyone sits down to the fruit.
import { fruitOf } from '@shared/games/pac-man/levels';
import { ghostNames } from '@shared/games/pac-man/state';
import { createRandom, nextInteger } from '@shared/games/random';
import { isMotionReduced } from '../../app/appearance';
import type { Brush } from '../../arcade/brush';
import { paintEpilogue, paintFireworks, progress } from '../../arcade/epilogue';
import { eaterName, eaterPicture } from './eater-art';
import { dotColour, energizerPicture, fruitPicture } from './food-art';
import { cast, ghostPicture, hemAt } from './ghost-art';
import { colours, screen } from './layout';

const { width } = screen;
const floorY = 180;
const large = { isCentred: true, scale: 2 };
const story = [
  ['Twenty-one mazes, and not a dot left.', 'Gulp is full at last.'],
  ['The ghosts drift in, one by one.', 'All they ever wanted', 'was to be asked to dinner.'],
  ['So he lays the table for five.'],
];

export function paintEnding(brush: Brush, ticks: number): void {
  const moving = isMotionReduced() ? 860 : ticks;
  const random = createRandom(6);
  brush.rectangle('#090c2b', 0, 0, width, floorY);
  for (let star = 0; star < 50; star++)
    brush.rectangle(dotColour, nextInteger(random, width), nextInteger(random, 120), 1, 1, 0.7);
  brush.sprite(energizerPicture(true), width - 56, 40, { isCentred: true, scale: 5 });
  if (moving > 860) paintFireworks(brush, moving, width, 120);
  brush.rectangle('#4d8dff', 0, floorY, width, 2);
  brush.rectangle('#0a1447', 0, floorY + 2, width, 8);

  const x = -20 + (width / 2 + 20) * progress(moving, 0, 200);
  const lift = 24 * progress(moving, 540, 580);
  for (let dotX = 12; dotX <= width / 2; dotX += 22)
    if (dotX > x + 4) brush.rectangle(dotColour, dotX, floorY - 17, 4, 4);
  const hop = (place: number) => (moving > 700 ? 5 * Math.abs(Math.sin(moving / 14 + place)) : 0);
  brush.sprite(
    eaterPicture('right', moving < 200 || moving > 700 ? moving / 6 : 0),
    x,
    floorY - 15 - lift - hop(2),
    large,
  );
  ghostNames.forEach((name, place) => {
    const side = place < 2 ? -1 : 1;
    const away = 50 + 46 * (place % 2) + 170 * (1 - progress(moving, 250 + 45 * place, 370 + 45 * place));
    brush.sprite(
      ghostPicture(name, side < 0 ? 'right' : 'left', hemAt(moving)),
      width / 2 + side * away,
      floorY - 22 - lift - hop(place),
      large,
    );
  });
  const laid = progress(moving, 560, 600);
  for (let square = 0; square < 60; square++) {
    const [column, row] = [square % 30, Math.floor(square / 30)];
    brush.rectangle(
      (column + row) % 2 ? '#f4f1e4' : '#e8505b',
      width / 2 - 120 + 8 * column,
      floorY - 24 + 8 * row,
      8,
      8,
      laid,
    );
  }
  for (const legX of [-112, 106]) brush.rectangle('#8a5a34', width / 2 + legX, floorY - 8, 6, 8, laid);
  [1, 2, 3, 5, 7, 1].forEach((level, place) => {
    const fall = progress(moving, 600 + 15 * place, 640 + 15 * place);
    const across = [-114, -73, -25, 25, 73, 114][place] ?? 0;
    if (fall > 0)
      brush.sprite(fruitPicture(fruitOf(level)), width / 2 + across, (floorY - 30) * fall ** 2, {
        isCentred: true,
      });
  });

  const ghosts = ghostNames.map((name) => ({
    name: cast[name].name,
    picture: ghostPicture(name, 'right', hemAt(moving)),
  }));
  const all = [...ghosts, { name: eaterName, picture: eaterPicture('left', 1) }];
  paintEpilogue(brush, { story, cast: all, colour: colours.ready }, ticks, width, floorY + 18);
}
