import { fieldPixels } from '@shared/games/battle-city/terrain';
import { drawnOnce, fill, paintPicture, type Pen } from '../../../arcade/pixel-art';
import { fillFrame } from '../field-frame';
import { colours, field, screen } from '../layout';

function drawSwell(pen: Pen, width: number, top: number, bottom: number, colour: string): void {
  for (let y = top; y < bottom; y += 8) {
    for (let x = -((y * 5) % 24); x < width; x += 24) {
      fill(pen, colour, x, y + 1, 3);
      fill(pen, colour, x + 3, y, 4);
      fill(pen, colour, x + 7, y + 1, 3);
    }
  }
}

const seaPicture = drawnOnce(() =>
  paintPicture(screen.width, screen.height, (pen) => {
    fill(pen, colours.night, 0, 0, screen.width, screen.height);
    drawSwell(pen, screen.width, 2, screen.height, '#111b3d');
  }),
);

/** The night sea and the timber quay round the field, which is left transparent. */
export const surroundPicture = drawnOnce(() =>
  paintPicture(screen.width, screen.height, (pen) => {
    pen.drawImage(seaPicture(), 0, 0);
    fillFrame(pen, '#2a1c1c', 5);
    fillFrame(pen, '#80583a', 4);
    fillFrame(pen, '#573a2b', 2);
    for (let along = 0; along <= fieldPixels + 4; along += 53) {
      for (const across of [0, fieldPixels + 4]) {
        for (const [x, y] of [
          [along, across],
          [across, along],
        ] as const) {
          fill(pen, '#2a1c1c', field.x - 5 + x, field.y - 5 + y, 6, 6);
          fill(pen, '#c99a5e', field.x - 4 + x, field.y - 4 + y, 4, 4);
        }
      }
    }
    pen.clearRect(field.x, field.y, fieldPixels, fieldPixels);
  }),
);

/** The tide that covers the field between stages; its foaming edge is at the bottom. */
export const floodPicture = drawnOnce(() =>
  paintPicture(fieldPixels, fieldPixels + 18, (pen) => {
    for (let x = 0; x < fieldPixels; x++) {
      const edge = fieldPixels + 12 + Math.round(3 * Math.sin(x / 7) + 2 * Math.sin(x / 17));
      fill(pen, '#0c3a63', x, 0, 1, edge);
      fill(pen, '#1b82b0', x, edge - 6, 1, 4);
      fill(pen, colours.foam, x, edge - 2, 1, 2);
    }
    drawSwell(pen, fieldPixels, 4, fieldPixels - 8, '#125080');
  }),
);
