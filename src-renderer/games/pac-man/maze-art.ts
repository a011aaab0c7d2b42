// Walls are drawn on a grid shifted by half a tile: a cell of it is solid where four wall tiles meet. That
// leaves corridors 16 pixels wide, and every corner is then rounded and every edge outlined, pixel by pixel.
import {
  bottomRow,
  columns,
  doorstep,
  house,
  screenHeight,
  screenWidth,
  tilePixels,
  topRow,
} from '@shared/games/pac-man/geometry';
import type { Maze } from '@shared/games/pac-man/maze';
import type { MazeName } from '@shared/games/pac-man/plans';
import type { Board } from '@shared/games/pac-man/state';
import { type Pen, fill } from '../../arcade/pixel-art';

export interface Theme {
  /** As 0xRRGGBB, from the outline inwards. */
  readonly colours: readonly [outline: number, glow: number, face: number, pattern: number];
  hasPattern(x: number, y: number): boolean;
}

const themes: Readonly<Record<MazeName, Theme>> = {
  harbour: {
    colours: [0x4d8dff, 0x1c3aa8, 0x0a1447, 0x162a7d],
    hasPattern: (x, y) => (y + (x % 8 < 4 ? 0 : 1)) % 4 === 0,
  },
  lantern: {
    colours: [0xff7a59, 0x9c2a35, 0x3a0c1c, 0x631829],
    hasPattern: (x, y) => (x + y) % 8 === 0 || (x - y) % 8 === 0,
  },
  orchard: {
    colours: [0x55e07a, 0x177a45, 0x062b1c, 0x105232],
    hasPattern: (x, y) => (x + (y % 8 < 4 ? 0 : 2)) % 4 === 0 && y % 4 < 2,
  },
  citadel: {
    colours: [0xc48bff, 0x5f2fae, 0x1e0e42, 0x3a1d73],
    hasPattern: (x, y) => y % 4 === 0 || (x + (y % 8 < 4 ? 0 : 4)) % 8 === 0,
  },
};

export const flashTheme: Theme = {
  colours: [0xffffff, 0x9aa3c7, 0x262b45, 0x262b45],
  hasPattern: () => false,
};

export function themeOf({ mazeName, level }: Pick<Board, 'mazeName' | 'level'>): Theme {
  if (mazeName !== 'generated') return themes[mazeName];
  const all = Object.values(themes);
  return all[level % all.length] ?? themes.harbour;
}

const half = tilePixels / 2;
const door = { left: doorstep.x - tilePixels, top: house.top * tilePixels + half, width: 2 * tilePixels };

function solidCells(maze: Maze) {
  const isWall = (x: number, y: number) => !maze.isOpen({ x: Math.max(0, Math.min(x, columns - 1)), y });
  const stride = columns + 3;
  const cells = Array.from({ length: stride * (bottomRow + 3) }, (_, index) => {
    const [x, y] = [(index % stride) - 1, Math.floor(index / stride)];
    return isWall(x - 1, y - 1) && isWall(x, y - 1) && isWall(x - 1, y) && isWall(x, y);
  });
  return (x: number, y: number) => cells[y * stride + x + 1];
}

function isInHouse(x: number, y: number): boolean {
  const [column, row] = [Math.floor(x / tilePixels), Math.floor(y / tilePixels)];
  const isInRoom = column > house.left && column < house.right && row > house.top && row < house.bottom;
  return isInRoom || (row === house.top && x >= door.left && x < door.left + door.width);
}

function isInFrame(x: number, y: number): boolean {
  const radius = 7;
  const outX = Math.max(0, radius - x - 0.5, x + 0.5 + radius - screenWidth);
  const outY = Math.max(
    0,
    topRow * tilePixels + radius - y - 0.5,
    y + 0.5 + radius - (bottomRow + 1) * tilePixels,
  );
  return outX ** 2 + outY ** 2 <= radius ** 2;
}

/** One byte a pixel: 1 for wall. */
function wallMask(maze: Maze): Uint8Array {
  const isSolid = solidCells(maze);
  const mask = new Uint8Array(screenWidth * screenHeight);
  for (let y = 0; y < screenHeight; y++)
    for (let x = 0; x < screenWidth; x++) {
      if (!isInFrame(x, y) || isInHouse(x, y)) continue;
      const [cellX, cellY] = [Math.floor((x + half) / tilePixels), Math.floor((y + half) / tilePixels)];
      const [offX, offY] = [x + 0.5 - cellX * tilePixels, y + 0.5 - cellY * tilePixels];
      const own = isSolid(cellX, cellY);
      const isCorner =
        offX ** 2 + offY ** 2 > half ** 2 &&
        isSolid(cellX + Math.sign(offX), cellY) !== own &&
        isSolid(cellX, cellY + Math.sign(offY)) !== own;
      mask[y * screenWidth + x] = Number(own !== isCorner);
    }
  return mask;
}

/** Replaces all that is on a picture the size of the screen. */
export function drawWalls(pen: Pen, maze: Maze, theme: Theme): void {
  const mask = wallMask(maze);
  const isWall = (x: number, y: number) => x >= 0 && x < screenWidth && mask[y * screenWidth + x] === 1;
  const isNearEdge = (x: number, y: number, reach: number) =>
    !(isWall(x - reach, y) && isWall(x + reach, y) && isWall(x, y - reach) && isWall(x, y + reach));
  const [outline, glow, face, pattern] = theme.colours;
  const image = pen.createImageData(screenWidth, screenHeight);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < screenHeight; y++)
    for (let x = 0; x < screenWidth; x++) {
      if (!isWall(x, y)) continue;
      const inner = theme.hasPattern(x, y) ? pattern : face;
      const colour = isNearEdge(x, y, 1) ? outline : isNearEdge(x, y, 2) ? glow : inner;
      pixels.setUint32(4 * (y * screenWidth + x), colour * 0x100 + 0xff);
    }
  pen.putImageData(image, 0, 0);
  fill(pen, '#ffc4ec', door.left, door.top + 1, door.width, 2);
}
