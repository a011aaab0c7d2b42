import { UserError } from '../../../failure';
import { type Board, placeOf, standard, standardBoard } from '../board';
import { cellReader } from './cells';
import { type Lattice, findLattices } from './lattice';
import type { Picture, Rectangle } from './picture';

export interface Reading {
  readonly board: Board;
  /** Where the board is in the picture. */
  readonly field: Rectangle;
  /** Cells whose colours fit no prize well. Each holds the likeliest one. */
  readonly doubtful: readonly number[];
}

const cellCount = standard.columns * standard.rows;
/** Fewer than a row or a column, so that a board which lacks one is never completed by guesswork. */
const maxHiddenCells = 4;
const maxDoubtfulCells = 12;
const maxStrayTiles = 2;
const minPrizes = 3;
/** How much of an outer cell a tight crop may take. */
const maxCutOffCells = 0.2;

/** The top left corners of the boards that would hold the lattice. A path can darken a whole outer column or row. */
function placements({ tiles }: Lattice): { left: number; top: number }[] {
  const reach = (indices: number[], size: number) => {
    const middle = indices.toSorted((a, b) => a - b)[indices.length >> 1] ?? 0;
    return Array.from({ length: size }, (_, offset) => middle - offset);
  };
  const lefts = reach(
    tiles.map(({ column }) => column),
    standard.columns,
  );
  const tops = reach(
    tiles.map(({ row }) => row),
    standard.rows,
  );
  return lefts
    .flatMap((left) => tops.map((top) => ({ left, top })))
    .filter(({ left, top }) => {
      const isOutside = ({ column, row }: Lattice['tiles'][number]) =>
        column < left || column >= left + standard.columns || row < top || row >= top + standard.rows;
      return tiles.filter(isOutside).length <= maxStrayTiles;
    });
}

function fitsInside(field: Rectangle, picture: Picture, { pitchX, pitchY }: Lattice): boolean {
  const overhangX = Math.max(-field.x, field.x + field.width - picture.width);
  const overhangY = Math.max(-field.y, field.y + field.height - picture.height);
  return overhangX <= maxCutOffCells * pitchX && overhangY <= maxCutOffCells * pitchY;
}

/** 'partial' where there are tiles with chests on them, but no whole board. */
function readLattice(picture: Picture, lattice: Lattice): Reading | 'partial' | undefined {
  const corners = placements(lattice);
  if (corners.length === 0) return undefined;
  const readCell = cellReader(picture, lattice);
  const chests = lattice.tiles
    .map(({ column, row }) => readCell(column, row))
    .filter(({ prize, isDoubtful }) => prize > 0 && !isDoubtful);
  if (chests.length < minPrizes) return undefined;

  const readings = corners.flatMap(({ left, top }) => {
    const field = {
      x: lattice.x + (left - 0.5) * lattice.pitchX,
      y: lattice.y + (top - 0.5) * lattice.pitchY,
      width: standard.columns * lattice.pitchX,
      height: standard.rows * lattice.pitchY,
    };
    if (!fitsInside(field, picture, lattice)) return [];
    const cells = Array.from({ length: cellCount }, (_, cell) => {
      const { column, row } = placeOf(standard, cell);
      // The player's figure stands on the start.
      if (cell === standard.start) return { tile: 'dark', prize: 0, isDoubtful: false } as const;
      return readCell(left + column, top + row);
    });
    const doubtful = [...cells.keys()].filter((cell) => cells[cell]!.isDoubtful);
    const hidden = cells.filter(({ tile }) => !tile).length;
    const chosen = cells.filter(({ tile }) => tile === 'dark').length;
    if (hidden > maxHiddenCells || doubtful.length > maxDoubtfulCells || chosen > standard.steps + 1)
      return [];
    return { board: standardBoard(cells.map(({ prize }) => prize)), field, doubtful };
  });
  return readings.toSorted((a, b) => a.doubtful.length - b.doubtful.length)[0] ?? 'partial';
}

/** Finds the board in a screenshot of the game and reads its prizes. Throws a UserError if there is none. */
export function readScreenshot(picture: Picture): Reading {
  let sawPart = false;
  for (const lattice of findLattices(picture)) {
    const reading = readLattice(picture, lattice);
    if (reading === 'partial') sawPart = true;
    else if (reading) return reading;
  }
  throw new UserError(
    'bad-input',
    sawPart
      ? 'Part of the board is cut off, covered or too blurred to read. Use a screenshot that shows all 9 rows and 7 columns.'
      : 'No board was found in the picture. Use a colour screenshot that shows the whole grid of 9 rows and 7 columns.',
  );
}
