// Whether a name can be given. The system has rules, and a disk made for another system has more.
import { basename, dirname } from 'node:path';
import { describeRefusal, mayBeRefused } from '@shared/files/legal-name';
import { pathsFor } from '@shared/files/paths';
import { UserError } from '@shared/failure';
import { isOnPlainDisk } from './disk-kind';
import { ifPossible, succeeds } from './errors';
import { fs } from './fs';
import { childOf, follow } from './inspect';
import { native } from './lossless';
import { withOpen } from './open';
import { discardFolder, temporaryIn } from './temporary';

const paths = pathsFor(process.platform);

export function requireValidName(name: string): void {
  const problem = paths.nameProblem(name);
  if (problem) throw new UserError('bad-input', problem);
}

/** Disks say no in ways that mean other things too, so a doubtful name is tried in a temporary folder. */
export function refusesName(path: string): boolean {
  const [folder, name] = [dirname(path), basename(path)];
  if (!mayBeRefused(name)) return false;
  // There, "a:b" would be a hidden part of the file a.
  if (process.platform === 'win32') return paths.nameProblem(name) !== undefined;
  const stats = ifPossible(() => follow(folder));
  if (!stats || isOnPlainDisk(folder, stats)) return false;
  const trial = temporaryIn(folder);
  try {
    const isTaken = ifPossible(() => {
      fs.mkdirSync(native(trial), 0o700);
      return succeeds(['ENOENT', 'EINVAL', 'EILSEQ'], () => withOpen(childOf(trial, name), 'wx', () => {}));
    });
    return isTaken === false;
  } finally {
    discardFolder(trial);
  }
}

/** Throws a UserError unless something can be made at `path`, as far as its name goes. */
export function requireLegalName(path: string): void {
  requireValidName(basename(path));
  if (refusesName(path)) throw new UserError('bad-input', describeRefusal(basename(path)), path);
}
