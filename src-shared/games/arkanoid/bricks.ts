import { type Box, field } from './state';

export const grid = { columns: 13, rows: 18, cellWidth: 48, cellHeight: 24 } as const;

export const empty = '.';
export const silver = 'S';
export const crackedSilver = 's';
export const gold = 'G';

export const colouredBricks = {
  w: { name: 'White', points: 50 },
  o: { name: 'Orange', points: 60 },
  c: { name: 'Light blue', points: 70 },
  g: { name: 'Green', points: 90 },
  r: { name: 'Red', points: 100 },
  b: { name: 'Blue', points: 110 },
  p: { name: 'Pink', points: 120 },
  y: { name: 'Yellow', points: 50 },
} as const;

export function isColoured(symbol: string): symbol is keyof typeof colouredBricks {
  return symbol in colouredBricks;
}

export function hasBreakable(bricks: string): boolean {
  return /[^.G]/.test(bricks);
}

export function cellBox(cell: number): Box {
  const left = field.wall + (cell % grid.columns) * grid.cellWidth;
  const top = field.wall + Math.floor(cell / grid.columns) * grid.cellHeight;
  return { left, top, right: left + grid.cellWidth, bottom: top + grid.cellHeight };
}

/** The cells with a brick that the area overlaps or touches. */
export function bricksNear(bricks: string, area: Box): number[] {
  const firstColumn = Math.max(0, Math.ceil((area.left - field.wall) / grid.cellWidth) - 1);
  const lastColumn = Math.min(grid.columns - 1, Math.floor((area.right - field.wall) / grid.cellWidth));
  const firstRow = Math.max(0, Math.ceil((area.top - field.wall) / grid.cellHeight) - 1);
  const lastRow = Math.min(grid.rows - 1, Math.floor((area.bottom - field.wall) / grid.cellHeight));
  const cells: number[] = [];
  for (let row = firstRow; row <= lastRow; row++)
    for (let column = firstColumn; column <= lastColumn; column++)
      if (bricks[row * grid.columns + column] !== empty) cells.push(row * grid.columns + column);
  return cells;
}
