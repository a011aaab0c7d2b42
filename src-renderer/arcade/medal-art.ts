import { type DailyGoal, type Medal, medals } from '@shared/games/rules';
import type { Brush } from './brush';
import { drawnOnce, pixelArt } from './pixel-art';

export const medalNames: Readonly<Record<Medal, string>> = {
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
};

/** A disc, a diamond and a star, so that colour is not the only cue. */
const shapes: Readonly<Record<Medal, string>> = {
  bronze: '.r.....r. ..rr.rr.. ...ddd... ..dhhbd.. .dhbbbbd. .dhbbbbd. .dbbbbbd. ..dbbbd.. ...ddd...',
  silver: '.r.....r. ..rrdrr.. ...dhd... ..dhhbd.. .dhhbbbd. dhhbbbbbd .ddbbbdd. ...dbd... ....d....',
  gold: '.rr.d.rr. ...dhd... ...dhd... ddddhbddd dhhhbbbbd .ddbbbdd. ..dbbbd.. .dbbdbbd. .ddd.ddd.',
};
const metals: Readonly<Record<Medal, { h: string; b: string; d: string }>> = {
  bronze: { h: '#ffc79a', b: '#d9803f', d: '#8f4a1f' },
  silver: { h: '#ffffff', b: '#c6d0e2', d: '#6f7b96' },
  gold: { h: '#fff6b8', b: '#ffd23d', d: '#b57f0a' },
};

export const medalPicture = drawnOnce((medal: Medal) =>
  pixelArt(shapes[medal], { ...metals[medal], r: '#4f86ff' }),
);

/** A daily challenge's marks in a column 44 pixels wide and 33 high. Those reached are lit. */
export function paintMarks(brush: Brush, { marks }: DailyGoal, score: number, x: number, y: number): void {
  medals.toReversed().forEach((medal, index) => {
    const isReached = score >= marks[medal];
    brush.sprite(medalPicture(medal), x, y + 11 * index, { alpha: isReached ? 1 : 0.55 });
    brush.text(String(marks[medal]), x + 44, y + 11 * index + 1, {
      align: 'right',
      colour: isReached ? metals[medal].b : '#8b94ad',
    });
  });
}
