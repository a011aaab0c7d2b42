// Picks out what can take a short way into a new folder: small files, and whole folders of them. What cannot be
// looked at is left to the full survey, which meets the same error and asks about it.
import type { Dirent } from 'node:fs';
import { mayBeRefused } from '@shared/files/legal-name';
import { attributesAt } from '../disk/attributes';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { childOf, inspect } from '../disk/inspect';
import { native, readFolder } from '../disk/lossless';
import { isTemporaryName } from '../disk/temporary';
import { type FolderPair, type Step, bytesPerStep, filesPerStep, sizesIn, sum } from './steps';
import type { Supervisor } from './supervisor';

/** Copying this much in vain, because its name turns out to be taken, costs next to nothing. */
const smallFileBytes = 1024 * 1024;

/** Endless for anything but an ordinary file with one name. */
function sizeOf(path: string): number {
  const stats = ifPossible(() => fs.lstatSync(native(path)));
  return stats?.isFile() && stats.nlink <= 1 ? stats.size : Infinity;
}

const isPlainFile = (entry: Dirent) =>
  entry.isFile() && !isTemporaryName(entry.name) && !mayBeRefused(entry.name);

function surveySmallFolder(source: string, target: string): Step | undefined {
  // On Windows, a virus scanner that has opened one of the new files keeps the folder from being renamed.
  if (process.platform === 'win32') return undefined;
  const stats = inspect(source);
  const entries = stats.isDirectory() ? readFolder(source) : [];
  if (entries.length === 0 || entries.length > filesPerStep || !entries.every(isPlainFile)) return undefined;
  const names = entries.map(({ name }) => name);
  const sizesBytes = names.map((name) => sizeOf(childOf(source, name)));
  if (sum(sizesBytes) > bytesPerStep) return undefined;
  return { kind: 'small-folder', source, target, names, sizesBytes, attributes: attributesAt(source, stats) };
}

/** Counts the folder's small files and small folders, and gives their steps and the entries that remain. */
export function surveySmall(
  { source, target }: FolderPair,
  entries: readonly Dirent[],
  { control, progress }: Supervisor,
): { steps: Step[]; others: Dirent[] } {
  const steps: Step[] = [];
  const others: Dirent[] = [];
  let batch: { names: string[]; sizesBytes: number[] } | undefined;
  let batchBytes = 0;
  for (const entry of entries) {
    // The full survey is also the one that waits out a pause, and lists what a cancel leaves.
    const isHalted = control.isPaused || control.isCancelled;
    const path = childOf(source, entry.name);
    const folder =
      !isHalted &&
      entry.isDirectory() &&
      !mayBeRefused(entry.name) &&
      ifPossible(() => surveySmallFolder(path, childOf(target, entry.name)));
    if (folder) {
      steps.push(folder);
      progress.addTotal(sum(sizesIn(folder)), sizesIn(folder).length);
      continue;
    }
    const sizeBytes = !isHalted && isPlainFile(entry) ? sizeOf(path) : Infinity;
    if (sizeBytes > smallFileBytes) {
      others.push(entry);
      continue;
    }
    if (!batch || batch.names.length >= filesPerStep || batchBytes + sizeBytes > bytesPerStep) {
      batch = { names: [], sizesBytes: [] };
      batchBytes = 0;
      steps.push({ kind: 'small-files', source, target, ...batch });
    }
    batch.names.push(entry.name);
    batch.sizesBytes.push(sizeBytes);
    batchBytes += sizeBytes;
    progress.addTotal(sizeBytes, 1);
  }
  return { steps, others };
}
