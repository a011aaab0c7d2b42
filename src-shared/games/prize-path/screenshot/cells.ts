// Tells what one cell shows. The game draws a chest in full colour on a chosen, dark tile, and through a pale
// veil on any other; the tiles that can be chosen next also pulse green.
import type { Prize } from '../board';
import type { Lattice } from './lattice';
import { type Colour, type Picture, brightness, colourAt, median } from './picture';

const lightTile: Colour = [234, 223, 223];
const darkTile: Colour = [71, 49, 54];
const glow: Colour = [87, 252, 52];
const veil = 0.6;
const chests: readonly (readonly [Prize, Colour])[] = [
  [1, [20, 159, 152]],
  [1, [12, 130, 128]],
  [2, [168, 52, 204]],
  [2, [145, 25, 185]],
  [3, [201, 47, 39]],
  [3, [175, 30, 28]],
];
/** Further than this from every known colour, a sample is of something else. */
const tolerance = 42;
const confidentShare = 0.5;

function mix(from: Colour, to: Colour, amount: number): Colour {
  const channel = (index: 0 | 1 | 2) => from[index] + (to[index] - from[index]) * amount;
  return [channel(0), channel(1), channel(2)];
}

function distance(one: Colour, other: Colour): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

function medianColour(colours: readonly Colour[]): Colour {
  const channel = (index: 0 | 1 | 2) => median(colours.map((colour) => colour[index]));
  return [channel(0), channel(1), channel(2)];
}

const veiled = [
  [0, lightTile] as const,
  ...chests.map(([prize, colour]) => [prize, mix(colour, lightTile, veil)] as const),
];
const palettes = {
  dark: [[0, darkTile] as const, ...chests],
  light: veiled,
  glowing: [0, 0.1, 0.2, 0.3].flatMap((amount) =>
    veiled.map(([prize, colour]) => [prize, mix(colour, glow, amount)] as const),
  ),
};

/** Measured in cells from a cell's centre. */
type Point = readonly [x: number, y: number];

function points(xs: readonly number[], ys: readonly number[]): Point[] {
  return xs.flatMap((x) => ys.map((y) => [x, y] as const));
}

/** A chest's body, clear of its gold lock and corners and of the hat that reaches in from below. */
const bodyPoints = [
  ...points([-0.26, -0.23, -0.2, 0.2, 0.23, 0.26], [-0.12, -0.09, 0.08, 0.11]),
  ...points([-0.12, -0.08, 0.08, 0.12], [-0.21, -0.18]),
];
/** The strips above and below even the largest chest. */
const tilePoints = points([-0.1, 0, 0.1, 0.2, 0.3], [-0.39, -0.37, -0.35, 0.37]);

export interface CellReading {
  /** Undefined where the picture shows no tile of the game. */
  readonly tile: keyof typeof palettes | undefined;
  readonly prize: Prize;
  readonly isDoubtful: boolean;
}

/** Returns the reader of the cell at any column and row of the lattice. */
export function cellReader(picture: Picture, lattice: Lattice) {
  const sample = (column: number, row: number, [x, y]: Point) =>
    colourAt(picture, lattice.x + (column + x) * lattice.pitchX, lattice.y + (row + y) * lattice.pitchY);

  // The light tiles serve as a white card, which undoes a dimmed screen or a night-time tint.
  const white = medianColour(
    lattice.tiles.flatMap(({ column, row }) => tilePoints.map((at) => sample(column, row, at))),
  );
  const balanced = (column: number, row: number, at: Point): Colour => {
    const colour = sample(column, row, at);
    const channel = (index: 0 | 1 | 2) => (colour[index] * lightTile[index]) / Math.max(1, white[index]);
    return [channel(0), channel(1), channel(2)];
  };

  /** Without dark lines beside it, a light patch is only the margin around the picture. */
  const hasLines = (column: number, row: number) => {
    const isDark = (at: Point) => brightness(...balanced(column, row, at)) < 175;
    const across = [0.47, 0.485, 0.5, 0.515, 0.53];
    const sides = [-1, 1].map((sign) => across.map((offset) => sign * offset));
    return (
      sides.some((side) => points(side, [-0.3]).some(isDark)) &&
      sides.some((side) => points([0.3], side).some(isDark))
    );
  };

  const tileAt = (column: number, row: number): CellReading['tile'] => {
    const colour = medianColour(tilePoints.map((at) => balanced(column, row, at)));
    // A chosen tile is brown, which a dark grey margin is not.
    if (distance(colour, darkTile) < 24 && colour[0] - colour[1] > 7) return 'dark';
    if (!hasLines(column, row)) return undefined;
    const isGreen = colour[1] - colour[0] > -4 && colour[1] > 190 && colour[1] - colour[2] > 4;
    if (isGreen) return 'glowing';
    return distance(colour, lightTile) < tolerance ? 'light' : undefined;
  };

  return (column: number, row: number): CellReading => {
    const tile = tileAt(column, row);
    const palette = tile ? palettes[tile] : [...palettes.dark, ...palettes.glowing];
    const votes = [0, 0, 0, 0];
    for (const at of bodyPoints) {
      const colour = balanced(column, row, at);
      const distances = palette.map(([, known]) => distance(colour, known));
      const nearest = Math.min(...distances);
      if (nearest < (tile === 'dark' ? 1.5 : 1) * tolerance)
        votes[palette[distances.indexOf(nearest)]![0]]!++;
    }
    const [most = 0, second = 0] = votes.toSorted((a, b) => b - a);
    return {
      tile,
      prize: votes.indexOf(most) as Prize,
      isDoubtful: !tile || most - second < confidentShare * bodyPoints.length,
    };
  };
}
