import { dirname } from 'node:path';
import { UserError } from '@shared/ipc/failure';
import type { CompareOptions, Comparison, Side } from '@shared/sync/comparison';
import { refuseIfInArchive } from '../archives/locate';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, realPath } from '../disk/lossless';
import { ancestorsOf, identityOf, inspect, inspectIfThere } from '../transfer/inspect';

/** Throws a UserError unless the folder can be listed. */
function locate(path: string) {
  try {
    const real = realPath(path);
    const stats = inspect(real);
    if (!stats.isDirectory()) throw new UserError('not-a-folder', `${path} is not a folder.`, path);
    fs.opendirSync(native(real)).closeSync();
    // Some network disks give every file the number 0, which leaves only the paths to go by.
    const keyOf = (folder: string) => (inspect(folder).ino === 0n ? folder : identityOf(inspect(folder)));
    return { key: keyOf(real), above: [...ancestorsOf(real)].map(keyOf) };
  } catch (error) {
    refuseIfInArchive(path, 'sync folders');
    throw diskError(error, 'open', path);
  }
}

function isMissing(path: string): boolean {
  try {
    return !inspectIfThere(path);
  } catch (error) {
    refuseIfInArchive(path, 'sync folders');
    throw diskError(error, 'open', path);
  }
}

/** Throws a UserError if the folders cannot be compared. Links do not hide that one is inside the other. */
export function checkRoots({ left, right, makesRight }: CompareOptions): Comparison['identities'] {
  const first = locate(left);
  const isToBeMade = makesRight === true && isMissing(right);
  const second = locate(isToBeMade ? dirname(right) : right);
  const refuse = (inner: string, outer: string) =>
    new UserError('bad-input', `${inner} is inside ${outer}. Choose two separate folders.`, inner);
  if (first.key === second.key && !isToBeMade)
    throw new UserError('bad-input', `${left} and ${right} are the same folder.`, left);
  if ([second.key, ...second.above].includes(first.key)) throw refuse(right, left);
  if (isToBeMade) return { left: first.key };
  if (first.above.includes(second.key)) throw refuse(left, right);
  return { left: first.key, right: second.key };
}

export type Roots = Pick<Comparison, Side | 'identities'>;

/** An unmounted disk leaves an empty folder of the same name, which must not pass for it. */
export function requireSameRoots(roots: Roots): void {
  for (const side of ['left', 'right'] as const) {
    const identity = roots.identities[side];
    if (identity !== undefined && locate(roots[side]).key !== identity)
      throw new UserError('other', `${roots[side]} is no longer the folder that was compared.`, roots[side]);
  }
}
