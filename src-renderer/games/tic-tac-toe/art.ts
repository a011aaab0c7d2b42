import type { Mark } from '@shared/games/tic-tac-toe/rules';
import { drawnOnce, fill, paintPicture } from '../../arcade/pixel-art';
import { drawBlock, outlined, paintCover } from '../puzzles/sprites';

const span = 20;
const shapes = {
  X: {
    tones: ['#ffb3ad', '#f2484b', '#ad2440'],
    covers: (x: number, y: number) =>
      Math.abs(Math.abs(x) - Math.abs(y)) < 3.5 && Math.abs(x) + Math.abs(y) < 16.5,
  },
  O: {
    tones: ['#c4fff5', '#3fe0cd', '#149591'],
    covers: (x: number, y: number) => Math.hypot(x, y) < 10 && Math.hypot(x, y) > 5.2,
  },
} as const;

/** 24 pixels square. */
export const markPicture = drawnOnce((mark: Mark) => {
  const { tones, covers } = shapes[mark];
  const isInside = (x: number, y: number) =>
    y >= 0 && y < span && covers(x - (span - 1) / 2, y - (span - 1) / 2);
  const shape = paintPicture(span, span, (pen) => {
    for (let y = 0; y < span; y++)
      for (let x = 0; x < span; x++)
        if (isInside(x, y)) fill(pen, tones[!isInside(x, y - 1) ? 0 : isInside(x, y + 2) ? 1 : 2], x, y);
  });
  return outlined(shape, 24);
});

export function drawCover() {
  return paintCover('#211a3d', (pen) => {
    for (const [cell, mark] of Array.from('XO OX O X').entries()) {
      const [x, y] = [38 + (cell % 3) * 28, 3 + Math.floor(cell / 3) * 28];
      drawBlock(pen, cell % 4 === 0 ? '#8a6d2c' : '#3d3470', x, y, 27, 27);
      if (mark === 'X' || mark === 'O') pen.drawImage(markPicture(mark), x + 2, y + 1);
    }
  });
}
