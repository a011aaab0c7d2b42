// Finds a grid without knowing its place or size. The board's tiles are light, nearly square and parted by
// dark lines, so each is a light region of its own; those of one size then fall on a lattice.
import { type Picture, type Rectangle, brightness, median } from './picture';

export interface Lattice {
  /** The centre of the cell at column 0 and row 0, and the distance to the next, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly pitchX: number;
  readonly pitchY: number;
  /** Where light tiles were seen. Any of them may be the origin, so these can be negative. */
  readonly tiles: readonly { readonly column: number; readonly row: number }[];
}

const minTilePixels = 10;
const minTiles = 12;
/** No two tiles of one board are further apart than this many tiles' sides. */
const reachTiles = 12;
/** The largest are kept. It bounds the pairwise work on a picture full of squares. */
const maxSquares = 1500;

interface Region {
  left: number;
  right: number;
  top: number;
  bottom: number;
  area: number;
  mergedInto?: Region;
}

function rootOf(region: Region): Region {
  let root = region;
  while (root.mergedInto) root = root.mergedInto;
  if (root !== region) region.mergedInto = root;
  return root;
}

function merge(one: Region, other: Region): Region {
  if (one === other) return one;
  const [kept, lost] = one.area >= other.area ? [one, other] : [other, one];
  kept.left = Math.min(kept.left, lost.left);
  kept.right = Math.max(kept.right, lost.right);
  kept.top = Math.min(kept.top, lost.top);
  kept.bottom = Math.max(kept.bottom, lost.bottom);
  kept.area += lost.area;
  return (lost.mergedInto = kept);
}

/** Labels connected regions run by run, keeping only one row of runs. Returns the squarish ones by their centres. */
function lightSquares({ width, height, data }: Picture, threshold: number): Rectangle[] {
  const squares: Rectangle[] = [];
  const finish = ({ left, right, top, bottom, area }: Region) => {
    const [wide, high] = [right - left, bottom - top];
    const shorter = Math.min(wide, high);
    if (shorter >= minTilePixels && Math.max(wide, high) < 2 * shorter && area > 0.4 * wide * high)
      squares.push({ x: (left + right) / 2, y: (top + bottom) / 2, width: wide, height: high });
  };
  const isLight = (offset: number) =>
    brightness(data[offset]!, data[offset + 1]!, data[offset + 2]!) > threshold;

  let above: { left: number; right: number; region: Region }[] = [];
  for (let y = 0; y <= height; y++) {
    const runs: typeof above = [];
    for (let x = 0, next = 0; y < height && x < width; x++) {
      if (!isLight((y * width + x) * 4)) continue;
      const left = x;
      while (x < width && isLight((y * width + x) * 4)) x++;
      let region: Region = { left, right: x, top: y, bottom: y + 1, area: x - left };
      while (next < above.length && above[next]!.right <= left) next++;
      for (let index = next; index < above.length && above[index]!.left < x; index++)
        region = merge(rootOf(above[index]!.region), region);
      runs.push({ left, right: x, region });
    }
    for (const run of above) {
      const region = rootOf(run.region);
      if (region.bottom > y) continue;
      finish(region);
      // Several runs can end one region, which must count once.
      region.area = 0;
    }
    above = runs;
  }
  return squares.sort((a, b) => b.width - a.width).slice(0, maxSquares);
}

function isSameSize(one: Rectangle, other: Rectangle): boolean {
  const isNear = (a: number, b: number) => Math.abs(a - b) <= 1 + 0.08 * a;
  return isNear(one.width, other.width) && isNear(one.height, other.height);
}

/** The least-squares line through positions by index. */
function fitLine(points: readonly (readonly [index: number, position: number])[]) {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const meanIndex = mean(points.map(([index]) => index));
  const pitch =
    mean(points.map(([index, position]) => (index - meanIndex) * position)) /
    mean(points.map(([index]) => (index - meanIndex) ** 2));
  return { pitch, origin: mean(points.map(([, position]) => position)) - pitch * meanIndex };
}

/** Gathers the squares that line up with `seed`. It skips up to two cells, since a drawn path darkens tiles. */
function growLattice(
  seed: Rectangle,
  squares: readonly Rectangle[],
  taken: Set<Rectangle>,
): Lattice | undefined {
  const isWithinReach = ({ x, y }: Rectangle) =>
    Math.abs(x - seed.x) < reachTiles * seed.width && Math.abs(y - seed.y) < reachTiles * seed.height;
  const alike = squares.filter((square) => isSameSize(seed, square) && isWithinReach(square));
  const spacing = (along: 'x' | 'y', across: 'x' | 'y', size: number) =>
    median(
      alike.flatMap((one) =>
        alike
          .filter((other) => Math.abs(other[across] - one[across]) < 0.15 * size)
          .map((other) => other[along] - one[along])
          .filter((distance) => distance > 0.9 * size && distance < 1.4 * size),
      ),
    );
  if (alike.length < minTiles) return undefined;
  const [pitchX, pitchY] = [spacing('x', 'y', seed.width), spacing('y', 'x', seed.height)];
  if (pitchX === 0 || pitchY === 0) {
    for (const square of alike) taken.add(square);
    return undefined;
  }

  const tiles = [{ square: seed, column: 0, row: 0 }];
  taken.add(seed);
  for (const tile of tiles) {
    for (const square of alike) {
      const [across, down] = [(square.x - tile.square.x) / pitchX, (square.y - tile.square.y) / pitchY];
      const isInStep = (cells: number) => Math.abs(cells) < 3.5 && Math.abs(cells - Math.round(cells)) < 0.1;
      if (taken.has(square) || !isInStep(across) || !isInStep(down)) continue;
      taken.add(square);
      tiles.push({ square, column: tile.column + Math.round(across), row: tile.row + Math.round(down) });
    }
  }
  const horizontal = fitLine(tiles.map(({ square, column }) => [column, square.x]));
  const vertical = fitLine(tiles.map(({ square, row }) => [row, square.y]));
  if (tiles.length < minTiles || Number.isNaN(horizontal.pitch + vertical.pitch)) return undefined;
  return {
    x: horizontal.origin,
    y: vertical.origin,
    pitchX: horizontal.pitch,
    pitchY: vertical.pitch,
    tiles,
  };
}

/** Every lattice of light tiles, largest tiles first. Blurred or dimmed pictures need the later thresholds. */
export function* findLattices(picture: Picture): Generator<Lattice> {
  for (const threshold of [130, 175, 90]) {
    const squares = lightSquares(picture, threshold);
    const taken = new Set<Rectangle>();
    for (const seed of squares) {
      const lattice = taken.has(seed) ? undefined : growLattice(seed, squares, taken);
      if (lattice) yield lattice;
    }
  }
}
