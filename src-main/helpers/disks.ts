// Which disk a path lies on, by its spelling alone. Work that is shared out by disk is not held up by one that hangs.
import { parse } from 'node:path';
import { mountTablePath, parseMounts } from '@shared/files/mount-table';
import { ifPossible } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { pathFromBytes } from '@workers/disk/lossless';

export class Disks {
  /** The type of file system at each mount point. Only Linux tells. */
  readonly mounts: ReadonlyMap<string, string>;

  constructor() {
    const table =
      process.platform === 'linux' ? ifPossible(() => fs.readFileSync(mountTablePath)) : undefined;
    this.mounts = new Map(
      parseMounts(table ? pathFromBytes(table) : '').map(({ path, type }) => [path, type]),
    );
  }

  /** The path at which it starts. */
  of(path: string): string {
    if (process.platform === 'win32') return parse(path).root;
    if (process.platform === 'darwin') return /^\/Volumes\/[^/]+/.exec(path)?.[0] ?? '/';
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1))
      if (this.mounts.has(path.slice(0, end))) return path.slice(0, end);
    return '/';
  }
}
