import { fieldPixels } from '@shared/games/battle-city/terrain';
import { createRandom, nextInteger } from '@shared/games/random';
import { drawnOnce, fill, paintPicture, type Pen } from '../../../arcade/pixel-art';
import { fillFrame } from '../field-frame';
import { field, screen } from '../layout';

function drawRivet(pen: Pen, x: number, y: number): void {
  fill(pen, '#20251f', x, y, 2, 2);
  fill(pen, '#b9c2ad', x, y);
}

/** Camouflage, and a riveted frame round the field, which is left transparent. */
export const surroundPicture = drawnOnce(() =>
  paintPicture(screen.width, screen.height, (pen) => {
    const random = createRandom(3);
    fill(pen, '#2b3524', 0, 0, screen.width, screen.height);
    for (let blotch = 0; blotch < 260; blotch++) {
      const [x, y] = [
        nextInteger(random, screen.width / 2) * 2 - 8,
        nextInteger(random, screen.height / 2) * 2 - 4,
      ];
      for (let row = 0; row < 4; row++)
        fill(
          pen,
          blotch % 2 ? '#212a1d' : '#37412a',
          x + 2 * nextInteger(random, 4),
          y + 2 * row,
          6 + 2 * nextInteger(random, 5),
          2,
        );
    }
    for (const [colour, margin] of [
      ['#0b0c0a', 7],
      ['#8a9480', 6],
      ['#59624f', 5],
      ['#0b0c0a', 1],
    ] as const)
      fillFrame(pen, colour, margin);
    for (let along = 7; along < fieldPixels; along += 16)
      for (const across of [-4, fieldPixels + 2]) {
        drawRivet(pen, field.x + along, field.y + across);
        drawRivet(pen, field.x + across, field.y + along);
      }
    pen.clearRect(field.x, field.y, fieldPixels, fieldPixels);
  }),
);

/** An armoured shutter, with warning stripes along its lower edge. */
export const shutterPicture = drawnOnce(() =>
  paintPicture(fieldPixels, fieldPixels + 10, (pen) => {
    for (let y = 0; y < fieldPixels; y += 26) {
      fill(pen, '#333b31', 0, y, fieldPixels, 26);
      fill(pen, '#4b5547', 0, y, fieldPixels);
      fill(pen, '#1b201a', 0, y + 24, fieldPixels, 2);
      for (const x of [3, fieldPixels - 5]) for (const down of [4, 18]) drawRivet(pen, x, y + down);
    }
    fill(pen, '#0b0c0a', 0, fieldPixels, fieldPixels, 10);
    for (let row = 1; row < 9; row++)
      for (let x = -row; x < fieldPixels; x += 16) fill(pen, '#ffc933', x, fieldPixels + row, 8);
  }),
);
