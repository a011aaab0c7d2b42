import { directions, moved, vectors, type Direction, type Point } from './direction';

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Joins the left and right edges. */
  readonly wraps?: boolean;
}

/** Steps from every cell to the nearest goal. Derived data: keep it out of saved state. */
export interface DistanceField extends Grid {
  readonly steps: Int32Array;
}

const unreached = -1;
const neighbours = directions.map((direction) => vectors[direction]);

/** The cell's place in a row-by-row array, or -1 outside the grid. */
function cellIndex({ width, height, wraps }: Grid, x: number, y: number): number {
  const column = wraps ? (x + width) % width : x;
  return column < 0 || column >= width || y < 0 || y >= height ? -1 : y * width + column;
}

/** Breadth-first search outwards from all goals at once. Goals count even where they are not passable. */
export function distanceField(
  grid: Grid,
  goals: readonly Point[],
  isPassable: (x: number, y: number) => boolean,
): DistanceField {
  const { width, height, wraps = false } = grid;
  const steps = new Int32Array(width * height).fill(unreached);
  const queue: number[] = [];
  for (const goal of goals) {
    const index = cellIndex(grid, goal.x, goal.y);
    if (steps[index] !== unreached) continue;
    steps[index] = 0;
    queue.push(index);
  }
  for (const index of queue) {
    const x = index % width;
    const y = (index - x) / width;
    for (const vector of neighbours) {
      const next = cellIndex(grid, x + vector.x, y + vector.y);
      if (next < 0 || steps[next] !== unreached || !isPassable(next % width, y + vector.y)) continue;
      steps[next] = (steps[index] ?? 0) + 1;
      queue.push(next);
    }
  }
  return { width, height, wraps, steps };
}

/** Infinity outside the grid and where no goal can be reached. */
export function distanceAt(field: DistanceField, { x, y }: Point): number {
  const steps = field.steps[cellIndex(field, x, y)] ?? unreached;
  return steps === unreached ? Infinity : steps;
}

/** Every direction that leads nearer to a goal: none on a goal, and none when cut off. */
export function downhill(field: DistanceField, from: Point): Direction[] {
  const here = distanceAt(field, from);
  return directions.filter((direction) => distanceAt(field, moved(from, direction)) < here);
}
