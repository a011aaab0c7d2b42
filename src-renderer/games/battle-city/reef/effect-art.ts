import type { PickupKind } from '@shared/games/battle-city/state';
import { drawnOnce, paintPicture, pixelArt } from '../../../arcade/pixel-art';
import { radial, reflected, spinFrames } from '../effect-art';
import { colours } from '../layout';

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
  pearl: () => reflected('..qpp .qpqp qpq.. qp..w q..ww ...ws ....s qpppp .qpqp ..qqq', emblemPalette),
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
  anchor: () => reflected('....w ...w. ....w ..sww ....w ....w w...w ww..w .ssww ...ss', emblemPalette),
  seawall: () => reflected('ww.ww ssgss sssss ggggg swsgw sssgs ggggg sgwss bgsbb nbbnn', emblemPalette),
  buoy: () => reflected('...rr .wwrr .wwrr rrw.. rrr.. rrr.. rrw.. .wwrr .wwrr ...rr', emblemPalette),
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

/** The glittering eddy that a tank rises from. */
export const eddyPicture = drawnOnce((frame: number) =>
  radial(18, (radius, angle) => {
    const arm = Math.cos(2 * angle + radius * 0.8 - (frame / spinFrames) * 2 * Math.PI);
    return radius < 8.6 && arm > 0.35 && (arm > 0.9 || radius < 2.5 ? '#ffffff' : '#3fb6e0');
  }),
);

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
