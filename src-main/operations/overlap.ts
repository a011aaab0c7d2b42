import { dirname } from 'node:path';
import { ancestorsOf } from '@workers/disk/inspect';

/** The first of `paths` that is one of `others`, or lies above or below one. */
export function findOverlap(paths: readonly string[], others: readonly string[]): string | undefined {
  const theirs = new Set(others);
  const aboveTheirs = new Set(
    [...new Set(others.map((path) => dirname(path)))].flatMap((folder) => [folder, ...ancestorsOf(folder)]),
  );
  const belowTheirs = new Map<string, boolean>();
  function isBelow(folder: string): boolean {
    const isSo =
      belowTheirs.get(folder) ?? [folder, ...ancestorsOf(folder)].some((above) => theirs.has(above));
    belowTheirs.set(folder, isSo);
    return isSo;
  }
  return paths.find((path) => theirs.has(path) || aboveTheirs.has(path) || isBelow(dirname(path)));
}
