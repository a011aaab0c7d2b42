// On a disk that cannot set dates, as on many phones and cloud mounts, every copy is newer than its original.
import type { Stats } from 'node:fs';
import type { Side } from '@shared/sync/comparison';
import { attributesOf, setDates } from '../disk/attributes';
import { ifPossible, tolerating, unsupported } from '../disk/errors';
import { fs } from '../disk/fs';
import { inspect } from '../disk/inspect';
import { native } from '../disk/lossless';
import { readWithoutBlocking, withOpen } from '../disk/open';
import { discard, temporaryIn } from '../disk/temporary';

const trialSeconds = 1_000_000_000;
/** Linux's O_TMPFILE makes a file without a name, which leaves the folder untouched. */
const unnamedFile = 0o20000000 | (fs.constants.O_DIRECTORY ?? 0) | fs.constants.O_RDWR;
const settlingMs = 2000;
const headBytes = 65_536;

/** Of two files of one size, the newer one, if its date is when it was written and not one that it was given afterwards. */
export function undatedSideOf(left: Stats, right: Stats): Side | undefined {
  if (!left.isFile() || !right.isFile() || left.size !== right.size) return undefined;
  const [side, newer] =
    left.mtimeMs > right.mtimeMs ? (['left', left] as const) : (['right', right] as const);
  return newer.ctimeMs - newer.mtimeMs < settlingMs ? side : undefined;
}

export function startAlike(left: string, right: string): boolean {
  const [ours, theirs] = [left, right].map((path) =>
    withOpen(path, readWithoutBlocking, (input) => {
      const head = Buffer.allocUnsafe(headBytes);
      return head.subarray(0, fs.readSync(input, head));
    }),
  );
  return (ours as Buffer).equals(theirs as Buffer);
}

function giveDate(descriptor: number): void {
  fs.writeSync(descriptor, '-');
  tolerating([...unsupported, 'EACCES'], () => fs.futimesSync(descriptor, trialSeconds, trialSeconds));
}

const hasDate = ({ mtimeMs }: Stats) => Math.abs(mtimeMs - 1000 * trialSeconds) <= settlingMs;

/** Finds out by trying. Where nothing can be written, nothing would be copied again either. */
export function keepsDates(folder: string): boolean {
  const tryUnnamed = () =>
    withOpen(folder, unnamedFile, (descriptor) => (giveDate(descriptor), hasDate(fs.fstatSync(descriptor))));
  const tryNamed = () => {
    const [trial, before] = [temporaryIn(folder), inspect(folder)];
    try {
      withOpen(trial, 'wx', giveDate);
      return hasDate(fs.lstatSync(native(trial)));
    } finally {
      discard(trial);
      if (before.isDirectory()) setDates(folder, attributesOf(before));
    }
  };
  return (process.platform === 'linux' ? ifPossible(tryUnnamed) : undefined) ?? ifPossible(tryNamed) ?? true;
}
