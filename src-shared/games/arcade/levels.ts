import type { LevelRows } from '../rules';

/** The shape of a game's levels, shared by its editor and its level files. */
export interface LevelFormat {
  readonly columns: number;
  readonly rows: number;
  /** The first is the empty cell. A symbol is one character. */
  readonly brushes: readonly [Brush, ...Brush[]];
  /** Cells that the editor leaves empty. */
  isLocked?(column: number, row: number): boolean;
  /** A sentence saying why a well-formed level cannot be played, if it cannot. */
  problemWith(rows: LevelRows): string | undefined;
}

interface Brush {
  readonly symbol: string;
  readonly label: string;
}

export interface NamedLevel {
  readonly name: string;
  readonly rows: LevelRows;
}

export function emptyLevel({ columns, rows, brushes }: LevelFormat): LevelRows {
  return Array.from({ length: rows }, () => brushes[0].symbol.repeat(columns));
}

/** Returns `rows` itself when nothing changes. */
export function withCell(
  format: LevelFormat,
  rows: LevelRows,
  column: number,
  row: number,
  symbol: string,
): LevelRows {
  const line = rows[row];
  if (line?.[column] === undefined || line[column] === symbol || format.isLocked?.(column, row)) return rows;
  return rows.with(row, line.slice(0, column) + symbol + line.slice(column + 1));
}

/** Why these rows are not a level of this format, as the end of a sentence. */
export function malformation(format: LevelFormat, rows: LevelRows): string | undefined {
  if (rows.length !== format.rows) return `it has ${rows.length} rows instead of ${format.rows}`;
  const symbols = format.brushes.map((brush) => brush.symbol);
  for (const [row, line] of rows.entries()) {
    const cells = Array.from(line);
    if (cells.length !== format.columns)
      return `row ${row + 1} has ${cells.length} cells instead of ${format.columns}`;
    for (const [column, symbol] of cells.entries()) {
      const place = `row ${row + 1}, column ${column + 1}`;
      if (!symbols.includes(symbol))
        return `${place} holds “${symbol}”, which is not one of ${symbols.join(' ')}`;
      if (symbol !== symbols[0] && format.isLocked?.(column, row)) return `${place} must be empty`;
    }
  }
  return undefined;
}
