import type { Glance } from '@shared/files/glance';
import { ifPossible, systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';

/** A link stands for what it leads to, unless it is broken or `followsLinks` is off. */
export function glance({
  paths,
  followsLinks,
}: {
  paths: readonly string[];
  followsLinks: boolean;
}): Glance[] {
  return paths.map((path) => {
    try {
      const own = fs.lstatSync(native(path));
      const stats =
        (followsLinks && own.isSymbolicLink() && ifPossible(() => fs.statSync(native(path)))) || own;
      return { sizeBytes: stats.isFile() ? stats.size : undefined, modifiedMs: stats.mtimeMs };
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes(systemCode(error) ?? '') ? { isGone: true } : {};
    }
  });
}
