import { type Random, nextInteger, shuffled } from '../random';

/** What a cell is worth; 0 is an empty cell. */
export type Prize = 0 | 1 | 2 | 3;

/** Cells are numbered row by row from the top left. The start is step 0 and scores nothing. */
export interface Board {
  readonly columns: number;
  readonly prizes: readonly Prize[];
  readonly start: number;
  readonly steps: number;
}

export const standard = { columns: 7, rows: 9, start: 31, steps: 15 } as const;
export const limits = { side: 15, steps: 40 } as const;

/** In the order that the search tries them, which decides the first of several ties. */
export const directions = ['U', 'D', 'L', 'R'] as const;
export type Direction = (typeof directions)[number];
export const directionNames = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;

export function rowCount(board: Board): number {
  return board.prizes.length / board.columns;
}

export function placeOf({ columns }: Pick<Board, 'columns'>, cell: number) {
  return { column: cell % columns, row: Math.floor(cell / columns) };
}

/** "row 5, column 4", counting from 1 as people do. */
export function describeCell(board: Pick<Board, 'columns'>, cell: number): string {
  const { column, row } = placeOf(board, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

export function centreOf(columns: number, rows: number): number {
  return Math.floor(rows / 2) * columns + Math.floor(columns / 2);
}

export function standardBoard(prizes: readonly Prize[]): Board {
  return { columns: standard.columns, prizes, start: standard.start, steps: standard.steps };
}

export function isStandard(board: Board): boolean {
  return (
    board.columns === standard.columns &&
    rowCount(board) === standard.rows &&
    board.start === standard.start &&
    board.steps === standard.steps
  );
}

/** Undefined beyond the edge. */
export function neighbour(board: Board, cell: number, direction: Direction): number | undefined {
  const { column, row } = placeOf(board, cell);
  switch (direction) {
    case 'U':
      return row > 0 ? cell - board.columns : undefined;
    case 'D':
      return row < rowCount(board) - 1 ? cell + board.columns : undefined;
    case 'L':
      return column > 0 ? cell - 1 : undefined;
    case 'R':
      return column < board.columns - 1 ? cell + 1 : undefined;
  }
}

export function neighbours(board: Board, cell: number): number[] {
  return directions.flatMap((direction) => neighbour(board, cell, direction) ?? []);
}

/** The cells of a path such as "ULDD", with the start first. Undefined if it leaves the board or meets itself. */
export function walk(board: Board, path: string): number[] | undefined {
  const cells = [board.start];
  let cell: number | undefined = board.start;
  for (const direction of path) {
    cell = neighbour(board, cell, direction as Direction);
    if (cell === undefined || cells.includes(cell)) return undefined;
    cells.push(cell);
  }
  return cells;
}

/** How many cells of each worth a path enters, from empty to 3. */
export function collected(board: Board, path: string): [number, number, number, number] {
  const counts: [number, number, number, number] = [0, 0, 0, 0];
  for (const cell of walk(board, path)?.slice(1) ?? []) counts[board.prizes[cell] ?? 0]++;
  return counts;
}

export function scoreOf(board: Board, path: string): number {
  return collected(board, path).reduce((sum, count, worth) => sum + count * worth, 0);
}

export function withPrize(board: Board, cell: number, prize: Prize): Board {
  return { ...board, prizes: board.prizes.with(cell, prize) };
}

/** Keeps the prizes that still fit. A start in the centre stays in the centre. */
export function resized(board: Board, columns: number, rows: number): Board {
  const prizes = Array.from({ length: columns * rows }, (_, cell) => {
    const { column, row } = placeOf({ columns }, cell);
    return column < board.columns ? (board.prizes[row * board.columns + column] ?? 0) : 0;
  });
  const { column, row } = placeOf(board, board.start);
  const keepsStart =
    board.start !== centreOf(board.columns, rowCount(board)) && column < columns && row < rows;
  return { ...board, columns, prizes, start: keepsStart ? row * columns + column : centreOf(columns, rows) };
}

/** Like the boards of the original event: 35 prizes, with the three red ones far from the start. */
export function dealBoard(random: Random): Board {
  const redCells = shuffled(random, [0, 5, 49, 54]).slice(1);
  const purpleCount = 6 + nextInteger(random, 3);
  const prizes = Array.from({ length: standard.columns * standard.rows }, (_, cell): Prize =>
    redCells.includes(cell) ? 3 : 0,
  );
  const free = [...prizes.keys()].filter((cell) => prizes[cell] === 0 && cell !== standard.start);
  shuffled(random, free)
    .slice(0, 32)
    .forEach((cell, index) => (prizes[cell] = index < purpleCount ? 2 : 1));
  return standardBoard(prizes);
}
