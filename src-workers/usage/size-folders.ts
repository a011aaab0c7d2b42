// Sizes folders for a slice of time, and hands back those that it has not reached, for other threads to share.
import type { Stats } from 'node:fs';
import { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import { diskError, reasonOf, systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { identityOf, inspect } from '../disk/inspect';
import { native, readFolder } from '../disk/lossless';
import { withSeparator } from '../disk/walk';
import { type SizedFolder, blockBytes, nameSeparator, sizedKinds } from './sized-folder';

const sliceMs = 20;
const checkpointEvery = 1024;

export interface SizingWork {
  readonly folders: readonly string[];
  /** The disk to stay on. Without it the first folder is the scan's root, and decides. */
  readonly device?: number;
  /** Hands back every subfolder, for a caller that knows most of them already. */
  readonly isShallow: boolean;
  readonly control: SharedArrayBuffer;
  readonly progress: SharedArrayBuffer;
}

export interface SizedSlice {
  readonly sized: SizedFolder[];
  readonly unreached: string[];
  readonly root?: { readonly device: number; readonly bytes: number };
}

function namesIn(path: string): string[] {
  const names = fs.readdirSync(native(path));
  return names.some((name) => name.includes('\uFFFD')) ? readFolder(path).map(({ name }) => name) : names;
}

/** Numbers are much faster than bigints, but cannot hold every inode's. */
const identityAt = (path: string, { dev, ino }: Stats) =>
  Number.isSafeInteger(ino) ? `${dev}:${ino}` : identityOf(inspect(path));

function sizeFolder(path: string, device: number, waiting: string[], control: JobControl): SizedFolder {
  const folder = {
    path,
    bytes: [] as number[],
    kinds: [] as number[],
    links: [] as SizedFolder['links'],
    problems: [] as JobProblem[],
  };
  const start = withSeparator(path);
  const names: string[] = [];
  let listed: string[] = [];
  try {
    listed = namesIn(path);
  } catch (error) {
    folder.problems.push({ path, reason: reasonOf(error) });
  }
  for (const name of listed) {
    if (names.length % checkpointEvery === 0) control.checkpoint();
    let [kind, bytes]: [number, number] = [sizedKinds.unreadable, 0];
    try {
      const stats = fs.lstatSync(native(start + name));
      const isFolder = stats.isDirectory();
      kind = !isFolder ? sizedKinds.file : stats.dev === device ? sizedKinds.folder : sizedKinds.otherDisk;
      if (kind !== sizedKinds.otherDisk) bytes = stats.blocks * blockBytes;
      if (kind === sizedKinds.folder) waiting.push(start + name);
      // Some network disks give every file the number 0.
      if (!isFolder && stats.nlink > 1 && stats.ino !== 0)
        folder.links.push([names.length, identityAt(start + name, stats)]);
    } catch (error) {
      if (systemCode(error) === 'ENOENT') continue;
      folder.problems.push({ path: start + name, reason: reasonOf(error) });
    }
    names.push(name);
    folder.kinds.push(kind);
    folder.bytes.push(bytes);
  }
  return { ...folder, names: names.join(nameSeparator) };
}

function rootAt(path: string) {
  try {
    fs.opendirSync(native(path)).closeSync();
    const { dev, blocks } = fs.statSync(native(path));
    return { device: dev, bytes: blocks * blockBytes };
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}

export function sizeFolders(work: SizingWork): SizedSlice {
  const [control, progress] = [new JobControl(work.control), new ProgressCounters(work.progress)];
  const root = work.device === undefined ? rootAt(work.folders[0] ?? '') : undefined;
  const device = work.device ?? root?.device ?? 0;
  const waiting = [...work.folders];
  const found = work.isShallow ? [] : waiting;
  const sized: SizedFolder[] = [];
  const deadline = work.isShallow ? Infinity : performance.now() + sliceMs;
  for (
    let path = waiting.pop();
    path !== undefined;
    path = performance.now() < deadline ? waiting.pop() : undefined
  )
    sized.push(sizeFolder(path, device, found, control));
  const count = sized.reduce((sum, { kinds }) => sum + kinds.length, 0);
  progress.addTotal(0, count);
  progress.addDone(0, count);
  return { sized, unreached: found, root };
}
