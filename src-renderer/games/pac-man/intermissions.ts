// Three short sketches. Each gives what is on the stage at a tick, so a saved game resumes in mid-scene.
import type { Direction } from '@shared/games/grid/direction';
import { ghostNames, type GhostName } from '@shared/games/pac-man/state';
import type { Brush } from '../../arcade/brush';
import { progress } from '../../arcade/epilogue';
import { drawnOnce, textPicture, type Picture } from '../../arcade/pixel-art';
import { eaterPicture } from './eater-art';
import { dotPicture, energizerPicture, fruitPicture } from './food-art';
import { frightenedPicture, ghostPicture, hemAt, sheetPicture, wispPicture } from './ghost-art';
import { colours, mazeMiddle } from './layout';

/** `x` is its centre on a stage `stageWidth` wide, and `lift` its height above the floor. */
interface Prop {
  readonly picture: Picture;
  readonly x: number;
  readonly lift?: number;
}

const stageWidth = 112;

const signPicture = drawnOnce((sign: string) => textPicture(sign, '#fff'));
const sign = (text: string, x: number): Prop => ({ picture: signPicture(text), x, lift: 15 });

const ghost = (name: GhostName, facing: Direction, x: number, tick: number): Prop => ({
  picture: ghostPicture(name, facing, hemAt(tick)),
  x,
});

const pacMan = (facing: Direction, x: number, lift = 0): Prop => ({
  picture: eaterPicture(facing, Math.abs(x) / 1.5),
  x,
  lift,
});

const arc = (part: number, height: number) => 4 * height * part * (1 - part);

/** Cowl lays a trail of dots to an ambush, and ends it with the wrong kind. */
function theBait(tick: number): Prop[] {
  const clydeX = -10 + 82 * progress(tick, 0, 170);
  const pacManX = -12 + 68 * progress(tick, 190, 330) + 130 * progress(tick, 400, 540);
  const isEaten = tick >= 330;
  const fled = 150 * progress(tick, 385, 500);
  const trail = [8, 16, 24, 32, 40, 48, 57]
    .filter((x) => x < clydeX - 6 && x > pacManX + 2)
    .map((x) => ({ picture: x === 57 ? energizerPicture(tick % 20 < 10) : dotPicture(), x }));
  const gang = (['clyde', 'blinky', 'pinky'] as const).map((name, place): Prop => {
    const x = (place === 0 ? clydeX : 72 + 16 * place) + fled;
    if (isEaten) return { picture: frightenedPicture(name, false, hemAt(tick)), x };
    return ghost(name, place === 0 && tick < 180 ? 'right' : 'left', x, tick);
  });
  const signs = tick > 250 && tick < 385 ? [sign(isEaten ? 'OOPS' : '?!', isEaten ? 72 : 88)] : [];
  return [...trail, ...gang, pacMan('right', pacManX), ...signs];
}

/** Fang and Ogle close in from both sides. Gulp jumps. */
function thePincer(tick: number): Prop[] {
  const gap =
    70 - 26 * progress(tick, 110, 170) - 38 * progress(tick, 240, 275) + 18 * progress(tick, 275, 300);
  const hasCrashed = tick >= 275;
  const pair = (['blinky', 'inky'] as const).map((name, place): Prop => {
    const x = 56 + (place === 0 ? -gap : gap);
    if (!hasCrashed) return ghost(name, place === 0 ? 'right' : 'left', x, tick);
    return { picture: wispPicture(name, hemAt(tick)), x, lift: 90 * progress(tick, 380, 540) ** 2 };
  });
  const x = -10 + 66 * progress(tick, 0, 100) + 70 * progress(tick, 430, 530);
  const facing = tick > 150 && tick < 250 && tick % 40 < 20 ? 'left' : 'right';
  const signs =
    tick > 180 && tick < 245 ? [sign('!', 56)] : hasCrashed && tick < 300 ? [sign('BONK', 56)] : [];
  return [...pair, ...signs, pacMan(facing, x, arc(progress(tick, 250, 325), 36))];
}

/** Gulp marches with the ghosts under a sheet, until a cherry gives him away. */
function theDisguise(tick: number): Prop[] {
  const marched = 100 * progress(tick, 0, 220);
  const isUnmasked = tick >= 300;
  const chase = 150 * progress(tick, 410, 530);
  const gang = ghostNames
    .slice(0, 3)
    .map((name, place) => ghost(name, tick > 330 ? 'left' : 'right', 2 - 17 * place + marched - chase, tick));
  const x = -52 + marched;
  const pacManX = x - 28 * progress(tick, 300, 325) - 90 * progress(tick, 395, 460);
  const sheet = { picture: sheetPicture(hemAt(tick)), x, lift: 1 + 90 * progress(tick, 300, 420) };
  const drop = 90 * (1 - progress(tick, 190, 235) ** 2) + arc(progress(tick, 235, 255), 6);
  return [
    ...gang,
    ...(tick > 190 && tick < 322 ? [{ picture: fruitPicture('cherry'), x: 20, lift: drop }] : []),
    isUnmasked
      ? pacMan(tick > 360 && tick < 395 ? 'right' : 'left', pacManX)
      : { picture: eaterPicture('right', 0), x },
    sheet,
    ...(tick > 255 && !isUnmasked ? [sign('♥', x)] : []),
    ...(tick > 340 && tick < 410 ? gang.map((one) => sign('!', one.x)) : []),
  ];
}

const sketches = [
  { title: 'The bait', propsAt: theBait },
  { title: 'The pincer', propsAt: thePincer },
  { title: 'The disguise', propsAt: theDisguise },
] as const;

/** `act` counts from 0. */
export function paintIntermission(brush: Brush, act: number, tick: number): void {
  const { title, propsAt } = sketches[act] ?? sketches[0];
  const scale = 2;
  const floorY = 190;
  brush.text(`Act ${act + 1}`, mazeMiddle, 56, { colour: colours.label, align: 'centre' });
  brush.text(title, mazeMiddle, 68, { colour: colours.ready, align: 'centre', scale });
  brush.rectangle('#4d8dff', 0, floorY, stageWidth * scale, 2);
  brush.rectangle('#0a1447', 0, floorY + 2, stageWidth * scale, 8);
  for (const { picture, x, lift = 0 } of propsAt(tick))
    brush.sprite(picture, x * scale, floorY - (9 + lift) * scale, {
      isCentred: true,
      scale,
      alpha: 1 - progress(lift, 40, 56),
    });
}
