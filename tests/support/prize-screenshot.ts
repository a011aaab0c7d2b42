// Draws screenshots in the layout and colours of the game that Prize Path reads.
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { type Board, neighbours, placeOf, rowCount, walk } from '@shared/games/prize-path/board';
import type { Colour, Picture, Rectangle } from '@shared/games/prize-path/screenshot/picture';

/** The colour at a point, measured in cells from the board's top left corner. */
export type Scene = (x: number, y: number) => Colour;

const chestColours: readonly Colour[] = [
  [22, 160, 150],
  [165, 48, 200],
  [200, 45, 40],
];
const gold: Colour = [255, 205, 20];
const pale: Colour = [234, 223, 223];

function mix(under: Colour, over: Colour, amount: number): Colour {
  const rest = 1 - amount;
  return [
    under[0] * rest + over[0] * amount,
    under[1] * rest + over[1] * amount,
    under[2] * rest + over[2] * amount,
  ];
}

function chestAt(prize: number, x: number, y: number): Colour | undefined {
  const size = prize === 3 ? 1.15 : 1;
  const across = Math.abs(x) / size;
  const down = Math.abs(y) / size;
  if (prize === 0 || across > 0.33 || down > 0.28) return undefined;
  if (across > 0.31 || down > 0.26 || (across + down > 0.18 && across + down < 0.2)) return [0, 0, 0];
  if (across + down < 0.18 || across + down > 0.46) return gold;
  return chestColours[prize - 1];
}

/** The cells of `path` are dark, and those it could go on to have a green glow of the given strength. */
export function boardScene(board: Board, { path = '', glow = 0.15 } = {}): Scene {
  const chosen = walk(board, path) ?? [];
  const glowing = path.length < board.steps ? neighbours(board, chosen.at(-1) ?? board.start) : [];
  const start = placeOf(board, board.start);
  const [columns, rows] = [board.columns, rowCount(board)];
  return (x, y) => {
    if (y < -1.2) return Math.floor(x * 1.3) % 2 ? [170, 35, 30] : [250, 245, 245];
    if (x > -0.85 && x < -0.25) return Math.floor(y * 1.7) % 3 ? gold : [50, 20, 70];
    if (x < -0.08 || y < -0.08 || x > columns + 0.08 || y > rows + 0.08) return pale;
    // The player's figure, whose red hat reaches into the cell above.
    const figureX = x - start.column - 0.5;
    const figureY = y - start.row - 0.5;
    if ((figureX / 0.4) ** 2 + ((figureY + 0.22) / 0.58) ** 2 < 1)
      return figureY < -0.5 || figureY > 0 ? [203, 40, 42] : [240, 232, 226];

    const inX = x - Math.floor(x) - 0.5;
    const inY = y - Math.floor(y) - 0.5;
    const fromCentre = Math.max(Math.abs(inX), Math.abs(inY));
    if (x < 0 || y < 0 || x >= columns || y >= rows || fromCentre > 0.47) return [52, 30, 32];
    const cell = Math.floor(y) * columns + Math.floor(x);
    const chest = chestAt(board.prizes[cell] ?? 0, inX, inY);
    if (chosen.includes(cell)) return chest ?? [71, 49, 54];
    const veiled = fromCentre > 0.45 ? ([205, 163, 176] as const) : chest ? mix(chest, pale, 0.6) : pale;
    return glowing.includes(cell) ? mix(veiled, [80, 250, 50], glow * (fromCentre > 0.38 ? 2 : 1)) : veiled;
  };
}

/** The part of the scene that a whole phone screen shows. */
export const phoneScreen: Rectangle = { x: -1, y: -3.2, width: 8.4, height: 14.5 };

export function render(scene: Scene, width = 400, view = phoneScreen): Picture {
  const scaleX = width / view.width;
  // The game's cells are a little taller than wide.
  const scaleY = scaleX * 1.03;
  const height = Math.round(view.height * scaleY);
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      // Two samples a pixel soften the edges, as rescaling does.
      const one = scene(view.x + (x + 0.25) / scaleX, view.y + (y + 0.25) / scaleY);
      const other = scene(view.x + (x + 0.75) / scaleX, view.y + (y + 0.75) / scaleY);
      for (let channel = 0; channel < 3; channel++)
        data[(y * width + x) * 4 + channel] = (one[channel]! + other[channel]!) / 2;
    }
  }
  return { width, height, data };
}

export function covered(scene: Scene, patch: Rectangle, colour: Colour): Scene {
  return (x, y) =>
    x >= patch.x && x < patch.x + patch.width && y >= patch.y && y < patch.y + patch.height
      ? colour
      : scene(x, y);
}

export function asPng({ width, height, data }: Picture): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }), {
    filterType: 0,
    deflateLevel: 1,
  });
}

export function asJpeg(picture: Picture, quality: number): Buffer {
  return jpeg.encode(picture, quality).data;
}
