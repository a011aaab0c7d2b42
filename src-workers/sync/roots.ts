import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { type CompareOptions, type Comparison, type Side, otherSide } from '@shared/sync/comparison';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { type DescribedFolder, areOneFolder, byNumbers, describeFolder } from '../disk/identity';
import { ancestorsOf, identityOf, inspect, inspectIfThere } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import { abandonedMark } from '../disk/unfinished-folder';

/** Throws a UserError unless the folder can be listed. */
function locate(path: string) {
  try {
    const real = realPath(path);
    const stats = inspect(real);
    if (!stats.isDirectory()) throw new UserError('not-a-folder', `${path} is not a folder.`, path);
    fs.opendirSync(native(real)).closeSync();
    // Some network disks give every file the number 0, which leaves only the path to go by.
    return { real, key: stats.ino === 0n ? real : identityOf(stats) };
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}

function isMissing(path: string): boolean {
  try {
    return !inspectIfThere(path);
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}

export const identityOfRoot = (path: string) => locate(path).key;

export const replacedRoot = (path: string) =>
  new UserError('other', `${path} is no longer the folder that was compared.`, path);

export const nested = (inner: string, outer: string) =>
  new UserError('bad-input', `${inner} is inside ${outer}. Choose two separate folders.`, inner);

/** Folders that are in sync list the same names, so here the times must agree too before anything is written to tell. */
function looksTheSame(first: DescribedFolder, second: DescribedFolder): boolean {
  const haveSameTimes = (['mtimeMs', 'ctimeMs'] as const).every(
    (time) => Math.abs(Number(first.stats?.[time]) - Number(second.stats?.[time])) <= 1000,
  );
  return byNumbers(first, second) ?? (haveSameTimes && areOneFolder(first, second));
}

export interface CheckedRoots {
  readonly identities: Comparison['identities'];
  /** The right root is a copy that a killed job began. */
  readonly isUnfinished: boolean;
}

/**
 * Throws a UserError if the folders cannot be compared. Links, other spellings and second mounts do not hide that one
 * is inside the other.
 */
export function checkRoots({ left, right, makesRight }: CompareOptions): CheckedRoots {
  const first = locate(left);
  const isToBeMade = makesRight === true && isMissing(right);
  const second = locate(isToBeMade ? dirname(right) : right);
  const [ours, theirs] = [describeFolder(first.real), describeFolder(second.real)];
  const liesIn = ({ path }: DescribedFolder, outer: DescribedFolder) =>
    [...ancestorsOf(path)].some((above) => areOneFolder(describeFolder(above), outer));
  if (looksTheSame(theirs, ours))
    throw isToBeMade
      ? nested(right, left)
      : new UserError('bad-input', `${left} and ${right} are the same folder.`, left);
  if (liesIn(theirs, ours)) throw nested(right, left);
  if (isToBeMade) return { identities: { left: first.key }, isUnfinished: false };
  if (liesIn(ours, theirs)) throw nested(left, right);
  return { identities: { left: first.key, right: second.key }, isUnfinished: !!abandonedMark(right) };
}

/** For a folder below one root. A mount of just that folder shows nothing of what is above it. */
export function refuseIfOtherRoot(path: string, side: Side, roots: Record<Side, DescribedFolder>): void {
  const other = roots[otherSide(side)];
  if (looksTheSame(describeFolder(path), other)) throw nested(other.path, roots[side].path);
}

export type Roots = Pick<Comparison, Side | 'identities'>;

/** An unmounted disk leaves an empty folder of the same name, which must not pass for it. */
export function requireSameRoots(roots: Roots): void {
  for (const side of ['left', 'right'] as const) {
    const identity = roots.identities[side];
    if (identity !== undefined && identityOfRoot(roots[side]) !== identity) throw replacedRoot(roots[side]);
  }
}
