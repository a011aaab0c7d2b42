// Pictures are small canvases, drawn once from code and shared by scenes, covers, editors and React.
import { glyphHeight, textPixels, textWidth } from '@shared/games/arcade/font';

export type Picture = HTMLCanvasElement;
export type Pen = CanvasRenderingContext2D;
/** A CSS colour for each symbol. A symbol without one is transparent. */
export type Palette = Readonly<Record<string, string>>;

export function penOf(picture: Picture): Pen {
  const pen = picture.getContext('2d');
  if (!pen) throw new Error('There is not enough memory to draw the game.');
  pen.imageSmoothingEnabled = false;
  return pen;
}

export function paintPicture(width: number, height: number, paint: (pen: Pen) => void): Picture {
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  paint(penOf(picture));
  return picture;
}

export function fill(pen: Pen, colour: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

const rowsOf = (art: string | readonly string[]) => (typeof art === 'string' ? art.trim().split(/\s+/) : art);

/** One symbol a pixel. Rows are given as a list, or as one string with white space between them. */
export function pixelArt(art: string | readonly string[], palette: Palette): Picture {
  const rows = rowsOf(art);
  return paintPicture(Math.max(...rows.map((row) => row.length)), rows.length, (pen) =>
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const colour = palette[row.charAt(x)];
        if (colour) fill(pen, colour, x, y);
      }
    }),
  );
}

/** Whole rows from their left halves. */
export function symmetric(leftHalf: string | readonly string[]): string[] {
  return rowsOf(leftHalf).map((row) => row + row.split('').toReversed().join(''));
}

/** Turned clockwise. */
export function rotated(picture: Picture, quarterTurns: number): Picture {
  const [width, height] =
    quarterTurns % 2 ? [picture.height, picture.width] : [picture.width, picture.height];
  return paintPicture(width, height, (pen) => {
    pen.translate(width / 2, height / 2);
    pen.rotate((quarterTurns * Math.PI) / 2);
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
  });
}

/** Left and right swapped. */
export function mirrored(picture: Picture): Picture {
  return paintPicture(picture.width, picture.height, (pen) => {
    pen.scale(-1, 1);
    pen.drawImage(picture, -picture.width, 0);
  });
}

/** The picture's outline filled with one colour, for shadows and flashes. */
export function silhouette(picture: Picture, colour: string): Picture {
  return paintPicture(picture.width, picture.height, (pen) => {
    pen.drawImage(picture, 0, 0);
    pen.globalCompositeOperation = 'source-in';
    fill(pen, colour, 0, 0, picture.width, picture.height);
  });
}

export function textPicture(text: string, colour: string): Picture {
  return paintPicture(Math.max(1, textWidth(text)), glyphHeight, (pen) => {
    for (const [x, y] of textPixels(text)) fill(pen, colour, x, y);
  });
}

/** Makes each picture once. The arguments must come from a small set, since nothing is forgotten. */
export function drawnOnce<Key extends readonly (string | number | boolean)[]>(
  draw: (...key: Key) => Picture,
): (...key: Key) => Picture {
  const pictures = new Map<string, Picture>();
  return (...key) => {
    const name = key.join('|');
    let picture = pictures.get(name);
    if (!picture) pictures.set(name, (picture = draw(...key)));
    return picture;
  };
}
