// The copy of a read-only folder is read-only too, so a later sync has to unlock it for as long as it works there.
import { isLocked, setFolderMode } from '../disk/attributes';
import { tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { follow, identityOf, inspect } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import type { Unlocked } from '../journal/intents';
import type { Item } from '../transfer/steps';
import type { Supervisor } from '../transfer/supervisor';

/** One whose source is not read-only was locked on purpose, and stays so. The write that then fails tells why. */
export function unlockFolders(folders: readonly Item[], supervisor: Supervisor): Unlocked[] {
  return folders.flatMap(
    ({ source, target }) =>
      tolerating(['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'ELOOP'], () => {
        const [original, copy] = [follow(source), follow(target)];
        if (!original || !copy || !isLocked(original) || !isLocked(copy)) return [];
        const [path, mode] = [realPath(target), Number(copy.mode) & 0o7777];
        const unlocked = { path, identity: identityOf(copy), mode };
        supervisor.step({ kind: 'unlocked', ...unlocked }, () => fs.chmodSync(native(path), mode | 0o200));
        return [unlocked];
      }) ?? [],
  );
}

export function relockFolders(folders: readonly Unlocked[], supervisor: Supervisor): void {
  for (const { path, identity, mode } of folders)
    supervisor.insist('make the folder read-only again', path, () => {
      if (identityOf(inspect(path)) === identity) setFolderMode(path, mode);
    });
}
