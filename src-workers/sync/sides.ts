// How the scanner sees the two folders. Paths are from the root of their side.
import type { Dirent } from 'node:fs';
import { sep } from 'node:path';
import { isServerPath } from '@shared/servers/address';
import { type Finding, type Side, type Spot, pathOn } from '@shared/sync/comparison';

export type Named = Pick<Dirent, 'name' | 'isDirectory' | 'isFile'>;

export interface FileToRead extends Spot {
  readonly sizeBytes: number;
  /** Their dates differ, which counts unless the disk of this side cannot set dates. */
  readonly undatedSide?: Side;
}

export function pathBelow(root: string, path: string): string {
  if (path === '') return root;
  const own = isServerPath(root) ? '/' : sep;
  return (root.endsWith(own) ? root : root + own) + (own === sep ? path : path.replaceAll(sep, own));
}

export const wholePathOn = (side: Side, spot: Spot, roots: Record<Side, string>) =>
  pathBelow(roots[side], pathOn(side, spot));

export interface Sides {
  /** The content of the .gitignore files that are not on a disk. */
  readonly fetchedRules?: ReadonlyMap<string, Uint8Array>;
  wholePath(side: Side, path: string): string;
  isOnDisk(side: Side): boolean;
  list(side: Side, folder: string): Named[];
  /** Whether the side has something at this path, which it did not list under this spelling. */
  answersTo(side: Side, path: string): boolean;
  /** For two entries that are no folders: whether they are equal, or else that they must be read to tell. */
  settle(spot: Spot): boolean | FileToRead;
  /** For what is known to differ. */
  describe(spot: Spot, hasLeft: boolean, hasRight: boolean): Finding;
}

/** For one entry or folder of a side that is not a disk. The comparison goes on without it. */
export class Unreadable extends Error {}
