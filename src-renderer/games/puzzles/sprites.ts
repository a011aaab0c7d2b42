import { type Pen, type Picture, fill, paintPicture, pixelArt, silhouette } from '../../arcade/pixel-art';

export const ink = '#1a1426';

/** Capitals are the shaded tones. */
const palette = {
  k: ink,
  w: '#ffffff',
  W: '#b9c2d8',
  r: '#f2484b',
  R: '#ad2440',
  o: '#ff9838',
  O: '#cf5f1e',
  y: '#ffdd4a',
  Y: '#dba022',
  g: '#6bd64f',
  G: '#2c9147',
  t: '#3fe0cd',
  T: '#149591',
  b: '#54a7ff',
  B: '#2f5fcf',
  p: '#c46bff',
  P: '#7f37c9',
  m: '#ff9ac6',
  M: '#de5597',
  n: '#b57a47',
  N: '#74452b',
  s: '#ffd2a3',
};

/** Centres the picture on a square and gives it a dark outline. */
export function outlined(picture: Picture, size: number): Picture {
  const [x, y] = [(size - picture.width) >> 1, (size - picture.height) >> 1];
  const shadow = silhouette(picture, ink);
  return paintPicture(size, size, (pen) => {
    for (const offset of [-1, 1]) {
      pen.drawImage(shadow, x + offset, y);
      pen.drawImage(shadow, x, y + offset);
    }
    pen.drawImage(picture, x, y);
  });
}

/** 16 pixels square, from art of up to 14. */
export function sprite(art: string): Picture {
  return outlined(pixelArt(art, palette), 16);
}

/** A block lit from the top left, with its corners cut. */
export function drawBlock(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  fill(pen, colour, x + 1, y, width - 2, height);
  fill(pen, colour, x, y + 1, width, height - 2);
  fill(pen, '#ffffff38', x + 1, y, width - 2, 1);
  fill(pen, '#00000048', x + 1, y + height - 1, width - 2, 1);
}

/** A card's picture in the Play view, on the same chequered cloth as the stage. */
export function paintCover(cloth: string, paint: (pen: Pen) => void): Picture {
  return paintPicture(160, 90, (pen) => {
    fill(pen, cloth, 0, 0, 160, 90);
    for (let y = 0; y < 9; y++)
      for (let x = y % 2; x < 16; x += 2) fill(pen, '#ffffff0a', x * 10, y * 10, 10, 10);
    paint(pen);
  });
}
