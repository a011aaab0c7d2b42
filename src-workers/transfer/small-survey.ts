// Picks out what can take a short way into a new folder: small files, and whole folders of them.
import type { Dirent } from 'node:fs';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readFolder } from '../disk/lossless';
import { attributesOf } from './attributes';
import { childOf, inspect } from './inspect';
import { type FolderPair, type Step, bytesPerStep, filesPerStep, sizesIn, sum } from './steps';
import type { Supervisor } from './supervisor';

/** Copying this much in vain, because its name turns out to be taken, costs next to nothing. */
const smallFileBytes = 1024 * 1024;

/** The full survey will meet the same error, and ask about it. */
function ifReadable<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return undefined;
  }
}

/** Endless for anything but an ordinary file. */
function sizeOf(path: string): number {
  const stats = ifReadable(() => fs.lstatSync(native(path)));
  return stats?.isFile() ? stats.size : Infinity;
}

function surveySmallFolder(source: string, target: string): Step | undefined {
  // On Windows, a virus scanner that has opened one of the new files keeps the folder from being renamed.
  if (process.platform === 'win32') return undefined;
  const stats = inspect(source);
  const entries = stats.isDirectory() ? readFolder(source) : [];
  if (entries.length === 0 || entries.length > filesPerStep || !entries.every((entry) => entry.isFile()))
    return undefined;
  const names = entries.map(({ name }) => name);
  const sizesBytes = names.map((name) => sizeOf(childOf(source, name)));
  if (sum(sizesBytes) > bytesPerStep) return undefined;
  return { kind: 'small-folder', source, target, names, sizesBytes, attributes: attributesOf(stats) };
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
      ifReadable(() => surveySmallFolder(path, childOf(target, entry.name)));
    if (folder) {
      steps.push(folder);
      progress.addTotal(sum(sizesIn(folder)), sizesIn(folder).length);
      continue;
    }
    const sizeBytes = !isHalted && entry.isFile() ? sizeOf(path) : Infinity;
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
