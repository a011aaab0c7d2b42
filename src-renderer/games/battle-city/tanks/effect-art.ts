import type { PickupKind } from '@shared/games/battle-city/state';
import { drawnOnce, fill, paintPicture, pixelArt, symmetric } from '../../../arcade/pixel-art';
import { radial, spinFrames } from '../effect-art';
import { colours } from '../layout';

const palette = {
  w: '#ffffff',
  s: '#c3c9cf',
  S: '#7b838c',
  y: '#ffd23d',
  Y: '#d1901a',
  g: '#8fc957',
  G: '#4d8034',
  n: '#c98b4a',
  o: '#ff9330',
  O: '#b3561a',
  r: '#ff5147',
  k: '#0b0c0a',
};

const emblems: Record<PickupKind, string | string[]> = {
  pearl: symmetric('.....y .....y ....yw ....yw yyyyyw .Yyyyy ..Yyyy ...yyy ..yyyY ..yyY. .yY... .Y....'),
  wave: `
    ....sss.yy.. ....sSssy.y. ....SS.syy.. ...gggg.s... ..gwgGggs... ..GGGGGG.s.. .ggGggGgg...
    .ggGggGgG... .GGGGGGGG... ..gGggGg.... ..GGgGGG.... ...GGGG.....`,
  bubble: symmetric('...... ...ggg ..gwgg .gwggy .gggyy .ggggy .GGGGG gggggg GGGGGG ..n... ...n.. ....nn'),
  anchor: `
    .rr..ss..rr. rr.ssssss.rr r.swwwwwws.r .swwwkwwwws. .swwwkwwwws. .swwwkwwwws. .swwwkkkwws.
    .swwwwwwwws. .swwwwwwwws. ..swwwwwws.. ..Sssssss... .SS......SS.`,
  seawall: symmetric('...nnn ...n.. ....nn .....n .....n .....n ..sssS ..swsS ..swsS ..sssS ...sss ....ss'),
  buoy: `
    ............ ............ ...oooo..... ..owooosssss ..ooooo..... .OOOOOOOOO.. oooooooooooo
    OOOOOOOOOOOO SsSsSsSsSsSs sksskssksskS .SsSsSsSsSs. ............`,
};

/** A supply crate with its emblem. */
export const pickupPicture = drawnOnce((kind: PickupKind) =>
  paintPicture(18, 18, (pen) => {
    fill(pen, palette.k, 0, 0, 18, 18);
    fill(pen, colours.lamp, 1, 1, 16, 16);
    fill(pen, '#1b2a4a', 2, 2, 14, 14);
    for (const x of [0, 17]) for (const y of [0, 17]) pen.clearRect(x, y, 1, 1);
    pen.drawImage(pixelArt(emblems[kind], palette), 3, 3);
  }),
);

/** Rings that close on cross hairs. */
export const beaconPicture = drawnOnce((frame: number) =>
  radial(18, (radius, _angle, x, y) => {
    const isHair = (x === 8 || x === 9 || y === 8 || y === 9) && (radius < 1 || (radius > 5.5 && radius < 9));
    return isHair ? '#ffffff' : Math.abs(radius - 8 + (6 * frame) / spinFrames) < 0.7 && '#ffb23d';
  }),
);
