// Whether the two entries of one name are equal and, if not, how they differ.
import type { Stats } from 'node:fs';
import {
  type CompareOptions,
  type Entry,
  type Finding,
  type Side,
  type Spot,
  pathOn,
} from '@shared/sync/comparison';
import { mayBeRounded, newerOf } from '@shared/sync/dates';
import { fs } from '../disk/fs';
import { childOf, inspect, kindOf, stampOf } from '../disk/inspect';
import { native } from '../disk/lossless';

/** For two ordinary files. Undefined when only their content can tell. */
export function looksEqual(left: Stats, right: Stats, options: CompareOptions): boolean | undefined {
  if (left.size !== right.size) return false;
  if (options.by === 'content') return undefined;
  if (newerOf(left.mtimeMs, right.mtimeMs, options)) return false;
  if (Math.abs(left.mtimeMs - right.mtimeMs) >= 1)
    return (options.by === 'date' && [left.mtimeMs, right.mtimeMs].some(mayBeRounded)) || undefined;
  // A copy is given its date afterwards. If neither was, they were only written in the same tick of the clock.
  return left.ctimeMs !== left.mtimeMs || right.ctimeMs !== right.mtimeMs || undefined;
}

/** Plain numbers are much quicker than the bigints that a stamp needs, and most files are equal. */
export const glanceAt = (path: string): Stats => fs.lstatSync(native(path));

export function wholePaths(spot: Spot, { left, right }: Record<Side, string>): [left: string, right: string] {
  return [childOf(left, spot.path), childOf(right, pathOn('right', spot))];
}

function entryAt(path: string): Entry {
  const stats = inspect(path);
  return {
    kind: kindOf(stats),
    sizeBytes: stats.isFile() ? Number(stats.size) : 0,
    modifiedMs: Number(stats.mtimeNs / 1000n) / 1000,
    stamp: stampOf(stats),
    ...(stats.isFile() && stats.nlink > 1n && { isLinked: true }),
  };
}

/** For what is known to differ. */
export function describe(spot: Spot, hasLeft: boolean, hasRight: boolean, options: CompareOptions): Finding {
  const [leftPath, rightPath] = wholePaths(spot, options);
  const left = hasLeft ? entryAt(leftPath) : undefined;
  const right = hasRight ? entryAt(rightPath) : undefined;
  if (!left || left.kind !== right?.kind) return { ...spot, left, right };
  const dates = [left.modifiedMs, right.modifiedMs] as const;
  const isTolerant = options.by !== 'close-dates' && dates.some(mayBeRounded);
  const rule = { ...options, toleranceSeconds: isTolerant ? options.toleranceSeconds : 0 };
  return { ...spot, left, right, newer: newerOf(...dates, rule) };
}
