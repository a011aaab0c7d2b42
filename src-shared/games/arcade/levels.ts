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
