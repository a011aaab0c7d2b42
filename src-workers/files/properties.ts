import type { Properties } from '@shared/files/properties';
import { UserError } from '@shared/failure';
import { plural } from '@shared/text/format';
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

/** Sets and clears permission bits, leaving each file's others as they are. One failure does not stop the rest. */
export function changeMode({
  paths,
  set,
  clear,
}: {
  paths: readonly string[];
  set: number;
  clear: number;
}): void {
  const failures: UserError[] = [];
  for (const path of paths) {
    try {
      fs.chmodSync(native(path), (fs.statSync(native(path)).mode & 0o7777 & ~clear) | set);
    } catch (error) {
      failures.push(diskError(error, 'change the permissions of', path));
    }
  }
  const [first] = failures;
  if (!first) return;
  const others = failures.length > 1 ? ` ${plural(failures.length - 1, 'other item')} failed too.` : '';
  throw new UserError(first.code, first.message + others, first.path);
}
