import designs from '@assets/levels/arkanoid.json' with { type: 'json' };
import type { LevelFormat, NamedLevel } from '../arcade/levels';
import type { LevelRows } from '../rules';
import { colouredBricks, empty, gold, grid, hasBreakable, silver } from './bricks';

/** Levels 1 to 32. */
export const levels: readonly NamedLevel[] = designs.map(({ name, firstRow, rows }) => ({
  name,
  rows: Array.from({ length: grid.rows }, (_, row) => rows[row - firstRow] ?? empty.repeat(grid.columns)),
}));

/** Clears every cell that the ball can reach from below, where gold is the only lasting barrier. */
function unreachable(rows: LevelRows): string[][] {
  const cells = rows.map((row) => row.split(''));
  const reached = new Set<number>();
  function spread(column: number, row: number): void {
    const line = cells[row];
    if (!line?.[column] || line[column] === gold || reached.has(row * grid.columns + column)) return;
    reached.add(row * grid.columns + column);
    line[column] = empty;
    for (const step of [-1, 1]) {
      spread(column + step, row);
      spread(column, row + step);
    }
  }
  for (let column = 0; column < grid.columns; column++) spread(column, grid.rows - 1);
  return cells;
}

export const levelFormat: LevelFormat = {
  columns: grid.columns,
  rows: grid.rows,
  brushes: [
    { symbol: empty, label: 'Empty' },
    ...Object.entries(colouredBricks).map(([symbol, { name }]) => ({ symbol, label: name })),
    { symbol: silver, label: 'Silver' },
    { symbol: gold, label: 'Gold' },
  ],
  problemWith(rows) {
    if (!hasBreakable(rows.join(''))) return 'Paint at least one brick that can be broken.';
    for (const [row, line] of unreachable(rows).entries()) {
      const column = line.findIndex(hasBreakable);
      if (column >= 0) return `Gold walls in the brick at column ${column + 1}, row ${row + 1}.`;
    }
    return undefined;
  },
};
