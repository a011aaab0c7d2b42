import { drawnOnce } from '../../arcade/pixel-art';
import { drawBlock, paintCover, sprite } from '../puzzles/sprites';
import { faces } from './faces';

export const faceName = (face: number) => faces[face]?.[0] ?? '';
export const facePicture = drawnOnce((face: number) => sprite(faces[face]?.[1] ?? '.'));

export const emblemPicture = drawnOnce(() =>
  sprite(`
    .....bb.....
    ....bwwb....
    ...bwbbwb...
    ..bwbBBbwb..
    .bwbByyBbwb.
    .bwbByYBbwb.
    ..bwbBBbwb..
    ...bwbbwb...
    ....bwwb....
    .....bb.....`),
);

export function drawCover() {
  const shown: Record<number, number> = { 1: 0, 3: 4, 7: 9, 8: 0, 10: 7, 11: 1, 15: 1, 16: 4 };
  return paintCover('#123a33', (pen) => {
    for (let card = 0; card < 18; card++) {
      const [x, y] = [6 + (card % 6) * 25, 5 + Math.floor(card / 6) * 27];
      const face = shown[card];
      drawBlock(pen, face === undefined ? '#2f4bb0' : '#fff4dc', x, y, 22, 25);
      pen.drawImage(face === undefined ? emblemPicture() : facePicture(face), x + 3, y + 4);
    }
  });
}
