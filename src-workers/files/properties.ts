import type { Properties } from '@shared/files/properties';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readLink } from '../disk/lossless';
import { groupName, userName } from './accounts';

export function propertiesOf(path: string): Properties {
  try {
    const own = fs.lstatSync(native(path));
    const isBroken = own.isSymbolicLink() && !fs.existsSync(native(path));
    const stats = isBroken ? own : fs.statSync(native(path));
    return {
      path,
      kind: isBroken ? 'broken-link' : stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'special',
      linkTarget: own.isSymbolicLink() ? readLink(path) : undefined,
      sizeBytes: stats.size,
      mode: stats.mode & 0o7777,
      owner: userName(stats.uid),
      group: groupName(stats.gid),
      modifiedMs: stats.mtimeMs,
      accessedMs: stats.atimeMs,
      createdMs: stats.birthtimeMs || NaN,
    };
  } catch (error) {
    throw diskError(error, 'read', path);
  }
}
