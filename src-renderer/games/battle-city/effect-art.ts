import {
  drawnOnce,
  fill,
  paintPicture,
  pixelArt,
  symmetric,
  type Palette,
  type Pen,
} from '../../arcade/pixel-art';
import { colours } from './layout';

/** Draws a left half and its reflection. */
export function reflected(half: string, palette: Palette) {
  return pixelArt(symmetric(half), palette);
}

/** Paints a square picture pixel by pixel from the distance and the angle to its centre. */
export function radial(
  size: number,
  colourAt: (radius: number, angle: number, x: number, y: number) => string | false,
) {
  return paintPicture(size, size, (pen: Pen) => {
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const [dx, dy] = [x + 0.5 - size / 2, y + 0.5 - size / 2];
        const colour = colourAt(Math.hypot(dx, dy), Math.atan2(dy, dx), x, y);
        if (colour) fill(pen, colour, x, y);
      }
    }
  });
}

export const shellPicture = drawnOnce((isFriendly: boolean) =>
  reflected('.e ew ew .e', { w: '#ffffff', e: isFriendly ? colours.lamp : '#ff5d5d' }),
);

export const spinFrames = 8;

export const shieldPicture = drawnOnce((frame: number) =>
  radial(24, (radius, angle) => {
    if (radius > 11.5) return false;
    if (radius < 10.4) return '#52dcff22';
    return Math.cos(2 * angle - (frame / spinFrames) * 2 * Math.PI) > 0.6 ? '#ffffff' : '#52dcffaa';
  }),
);

export const blastFrames = 8;
const blastColours = ['#ffffff', '#fff2b3', '#ffc247', '#ff7a33', '#c2453d', '#6b5a7d', '#474468'];

/** A lumpy ball of fire that cools and hollows into a ring of smoke. */
export const blastPicture = drawnOnce((size: number, frame: number) => {
  const age = (frame + 1) / blastFrames;
  return radial(size, (radius, angle, x, y) => {
    const edge =
      (size / 2) * Math.sqrt(age) * (0.86 + 0.09 * Math.sin(5 * angle + frame) + 0.05 * Math.sin(9 * angle));
    const depth = radius / edge;
    if (depth > 1 || depth < 1.7 * age - 1 || (age > 0.8 && (x + y) % 2 === 0)) return false;
    return (
      blastColours[Math.min(blastColours.length - 1, Math.floor(depth * 2.6 + age * age * 4.5))] ?? false
    );
  });
});
