import type { PickupKind } from '@shared/games/battle-city/state';
import { drawnOnce, fill, paintPicture, pixelArt, type Pen } from '../../arcade/pixel-art';
import { colours } from './layout';
import { symmetric } from './unit-art';

/** Paints a square picture pixel by pixel from the distance and the angle to its centre. */
function radial(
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

const emblemPalette = {
  w: '#ffffff',
  s: '#b9c6e4',
  p: '#ff9ec4',
  q: '#c2568c',
  b: '#52dcff',
  n: '#2179c4',
  r: '#ff5147',
  g: '#6c7ba1',
};

const emblems: Record<PickupKind, () => HTMLCanvasElement> = {
  pearl: () => symmetric('..qpp .qpqp qpq.. qp..w q..ww ...ws ....s qpppp .qpqp ..qqq', emblemPalette),
  wave: () =>
    pixelArt(
      '...wwww... ..wbbbww.. .wbbn..ww. .bbn....w. wbbn...... bbbn...... bbnnn....b bnnnnn..bn nnnnnnnnnn .nnnnnnnn.',
      emblemPalette,
    ),
  bubble: () =>
    pixelArt(
      '...bbbb... .bb....bb. .b.ww...b. b.w......b b.w......b b........b b......n.b .b...nn.b. .bb....bb. ...bbbb...',
      emblemPalette,
    ),
  anchor: () => symmetric('....w ...w. ....w ..sww ....w ....w w...w ww..w .ssww ...ss', emblemPalette),
  seawall: () => symmetric('ww.ww ssgss sssss ggggg swsgw sssgs ggggg sgwss bgsbb nbbnn', emblemPalette),
  buoy: () => symmetric('...rr .wwrr .wwrr rrw.. rrr.. rrr.. rrw.. .wwrr .wwrr ...rr', emblemPalette),
};

export const pickupPicture = drawnOnce((kind: PickupKind) =>
  paintPicture(18, 18, (pen) => {
    pen.drawImage(
      radial(18, (radius) => radius < 9 && (radius > 7.8 ? colours.lamp : colours.night)),
      0,
      0,
    );
    pen.drawImage(emblems[kind](), 4, 4);
  }),
);

export const shellPicture = drawnOnce((isFriendly: boolean) =>
  symmetric('.e ew ew .e', { w: '#ffffff', e: isFriendly ? colours.lamp : '#ff5d5d' }),
);

export const spinFrames = 8;

export const shieldPicture = drawnOnce((frame: number) =>
  radial(24, (radius, angle) => {
    if (radius > 11.5) return false;
    if (radius < 10.4) return '#52dcff22';
    return Math.cos(2 * angle - (frame / spinFrames) * 2 * Math.PI) > 0.6 ? '#ffffff' : '#52dcffaa';
  }),
);

/** The glittering eddy that a tank rises from. */
export const eddyPicture = drawnOnce((frame: number) =>
  radial(18, (radius, angle) => {
    const arm = Math.cos(2 * angle + radius * 0.8 - (frame / spinFrames) * 2 * Math.PI);
    return radius < 8.6 && arm > 0.35 && (arm > 0.9 || radius < 2.5 ? '#ffffff' : '#3fb6e0');
  }),
);

export const blastFrames = 8;
const blastColours = ['#ffffff', '#fff2b3', '#ffc247', '#ff7a33', '#c2453d', '#6b5a7d', '#474468'];

/** A lumpy ball of fire that cools and hollows into a ring of steam. */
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

export const beamFrames = 64;
const beamPixels = 128;

export const beamPicture = drawnOnce((frame: number) =>
  paintPicture(beamPixels, beamPixels, (pen) => {
    const middle = beamPixels / 2;
    const glow = pen.createRadialGradient(middle, middle, 2, middle, middle, middle);
    glow.addColorStop(0, '#ffe9a877');
    glow.addColorStop(1, '#ffe9a800');
    pen.fillStyle = glow;
    for (const side of [0, Math.PI]) {
      const angle = side + (frame / beamFrames) * Math.PI;
      pen.beginPath();
      pen.moveTo(middle, middle);
      pen.arc(middle, middle, middle, angle - 0.2, angle + 0.2);
      pen.fill();
    }
  }),
);
