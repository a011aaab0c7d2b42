// Three short sketches. Each gives what is on the stage at a tick, so a saved game resumes in mid-scene.
import type { Direction } from '@shared/games/grid/direction';
import { ghostNames, type GhostName } from '@shared/games/pac-man/state';
import { drawnOnce, textPicture, type Picture } from '../../arcade/pixel-art';
import {
  sheetPicture,
  eyesPicture,
  frightenedPicture,
  ghostPicture,
  hemAt,
  pacManPicture,
} from './actor-art';
import { dotPicture, energizerPicture, fruitPicture } from './food-art';

/** `x` is its centre on a stage `stageWidth` wide, and `lift` its height above the floor. */
interface Prop {
  readonly picture: Picture;
  readonly x: number;
  readonly lift?: number;
}

export const stageWidth = 112;

const signPicture = drawnOnce((sign: string) => textPicture(sign, '#fff'));
const sign = (text: string, x: number): Prop => ({ picture: signPicture(text), x, lift: 15 });

const ghost = (name: GhostName, facing: Direction, x: number, tick: number): Prop => ({
  picture: ghostPicture(name, facing, hemAt(tick)),
  x,
});

const pacMan = (facing: Direction, x: number, lift = 0): Prop => ({
  picture: pacManPicture(facing, Math.abs(x) / 1.5),
  x,
  lift,
});

/** How far a movement from tick `start` to tick `end` has got, from 0 to 1. */
const progress = (tick: number, start: number, end: number) =>
  Math.max(0, Math.min(1, (tick - start) / (end - start)));
const arc = (part: number, height: number) => 4 * height * part * (1 - part);

/** Clyde lays a trail of dots to an ambush, and ends it with the wrong kind. */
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

/** Blinky and Inky close in from both sides. Pac-Man jumps. */
function thePincer(tick: number): Prop[] {
  const gap =
    70 - 26 * progress(tick, 110, 170) - 38 * progress(tick, 240, 275) + 18 * progress(tick, 275, 300);
  const hasCrashed = tick >= 275;
  const pair = (['blinky', 'inky'] as const).map((name, place): Prop => {
    const x = 56 + (place === 0 ? -gap : gap);
    if (!hasCrashed) return ghost(name, place === 0 ? 'right' : 'left', x, tick);
    const rolling = (['up', 'right', 'down', 'left'] as const)[(Math.floor(tick / 6) + place) % 4] ?? 'up';
    return { picture: eyesPicture(name, rolling), x, lift: 90 * progress(tick, 380, 540) ** 2 };
  });
  const x = -10 + 66 * progress(tick, 0, 100) + 70 * progress(tick, 430, 530);
  const facing = tick > 150 && tick < 250 && tick % 40 < 20 ? 'left' : 'right';
  const signs =
    tick > 180 && tick < 245 ? [sign('!', 56)] : hasCrashed && tick < 300 ? [sign('BONK', 56)] : [];
  return [...pair, ...signs, pacMan(facing, x, arc(progress(tick, 250, 325), 36))];
}

/** Pac-Man marches with the ghosts under a sheet, until a cherry gives him away. */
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
      : { picture: pacManPicture('right', 0), x },
    sheet,
    ...(tick > 255 && !isUnmasked ? [sign('♥', x)] : []),
    ...(tick > 340 && tick < 410 ? gang.map((one) => sign('!', one.x)) : []),
  ];
}

export const sketches = [
  { title: 'The bait', propsAt: theBait },
  { title: 'The pincer', propsAt: thePincer },
  { title: 'The disguise', propsAt: theDisguise },
] as const;
