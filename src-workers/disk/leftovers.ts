// Clears away what killed processes have left in a folder. None of it is the only copy of anything.
import { ifPossible } from './errors';
import { childOf, inspect } from './inspect';
import { readFolder } from './lossless';
import { isMarkName, readMark } from './marks';
import { clearMark } from './name-lock';
import { discard, discardFolder, isGone, isTemporaryName, ownerNamedIn } from './temporary';

/** What names no owner is given up after this long. */
const patienceMs = { mark: 2000, file: 600_000 };

function isOlderThan(ageMs: number, path: string): boolean {
  return Date.now() - Number(ifPossible(() => inspect(path).mtimeMs) ?? Infinity) > ageMs;
}

/** `spared` has the paths of the folders that the caller is about to finish, whose marks it still needs. */
export function discardLeftovers(
  folder: string,
  spared?: (path: string) => boolean,
  markPatienceMs = patienceMs.mark,
): void {
  for (const entry of ifPossible(() => readFolder(folder)) ?? []) {
    if (!isTemporaryName(entry.name)) continue;
    const path = childOf(folder, entry.name);
    if (isMarkName(entry.name)) {
      const mark = readMark(path);
      if (mark?.token !== undefined && spared?.(childOf(folder, mark.name))) continue;
      if (mark ? isGone(mark) : isOlderThan(markPatienceMs, path)) ifPossible(() => clearMark(path, mark));
      continue;
    }
    const owner = ownerNamedIn(entry.name);
    if (owner ? isGone(owner) : isOlderThan(patienceMs.file, path))
      (entry.isDirectory() ? discardFolder : discard)(path);
  }
}

/** A living process fills its mark with its very next call. */
const fillingMs = 100;

/** For folders in which a process is known to have been killed, however shortly before. */
export function discardAllLeftovers(folders: Iterable<string>): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, fillingMs);
  for (const folder of folders) discardLeftovers(folder, undefined, fillingMs / 2);
}
