import { type Random, nextInteger, pick, shuffled } from '../random';
import type { LevelRows } from '../rules';
import { colouredBricks, empty, gold, grid, silver } from './bricks';

/** Each gives a cell's band from its distance to the middle column and to the middle row. */
const motifs: readonly ((across: number, down: number) => number)[] = [
  (across, down) => across + Math.abs(down),
  (across, down) => Math.max(across, Math.abs(down)),
  (across, down) => across + down + 4,
  (across, down) => across - down + 4,
  (across, down) => Math.abs(across - Math.abs(down)),
  (across, down) => down + 4 + (across % 2),
  (across, down) => Math.floor(across / 2) + Math.floor((down + 4) / 2),
  (across, down) => down + 4 + Math.abs((across % 4) - 2),
];
const middle = { column: 6, row: 7 };
const reachRows = 4;

/** A mirrored wall of coloured bands, with one of silver, gaps, and two gold bricks, which can shut nothing in. */
export function generateWall(random: Random): LevelRows {
  const motif = pick(random, motifs);
  const colours = shuffled(random, Object.keys(colouredBricks));
  const bands = shuffled(random, [...colours.slice(0, 3 + nextInteger(random, 2)), silver, empty, empty]);
  const post = { across: 2 + nextInteger(random, 4), down: nextInteger(random, reachRows + 1) };
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => {
      const [across, down] = [Math.abs(column - middle.column), row - middle.row];
      if (across === post.across && down === post.down) return gold;
      return Math.abs(down) > reachRows ? empty : bands[motif(across, down) % bands.length];
    }).join(''),
  );
}
