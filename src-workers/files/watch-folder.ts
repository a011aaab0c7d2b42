import type { FSWatcher } from 'node:fs';
import type { WatchedFolder } from '@shared/files/listing';
import { fs } from '../disk/fs';
import { childOf } from '../disk/inspect';
import { listingStampOf } from '../disk/listing-stamp';
import { native } from '../disk/lossless';

const gatherMs = 80;
/** Polling finds what the system does not report: changes on a network disk, a renamed parent, an unmount. */
const pollMs = 1500;
const unwatchedPollMs = 400;
/** A sweep rests this many times as long as it took, so that a huge folder costs no more than a small one. */
const restFactor = 20;

/** Calls `look` until `signal` is aborted, resting as long as it says. */
function repeat(look: () => Promise<number>, signal: AbortSignal): void {
  const next = async () => {
    if (!signal.aborted) setTimeout(() => void next(), await look());
  };
  void next();
}

/** The latest time at which any entry changed, and all their sizes. Editing a file leaves its folder's stamp alone. */
async function sweep(folder: string, signal: AbortSignal) {
  const found = { latestMs: 0, bytes: 0 };
  for (const name of await fs.promises.readdir(folder).catch(() => [])) {
    if (signal.aborted) break;
    const stats = await fs.promises.lstat(childOf(folder, name)).catch(() => undefined);
    found.latestMs = Math.max(found.latestMs, stats?.ctimeMs ?? 0);
    found.bytes += stats?.size ?? 0;
  }
  return found;
}

/**
 * Calls `onChange` until the function that it gives is called. On Windows it only polls: a watch there is an open
 * handle, which keeps every program from renaming or removing any folder above, and the disk from being ejected.
 */
export function watchFolder({ path, stamp }: WatchedFolder, onChange: () => void): () => void {
  const mayWatch = process.platform !== 'win32';
  const stopper = new AbortController();
  const { signal } = stopper;
  let lastStamp = stamp;
  let watcher: FSWatcher | undefined;
  let reportTimer: NodeJS.Timeout | undefined;

  const report = () => {
    reportTimer ??= setTimeout(() => {
      reportTimer = undefined;
      if (!signal.aborted) onChange();
    }, gatherMs);
  };
  const listen = () => {
    watcher?.close();
    try {
      if (mayWatch) watcher = fs.watch(native(path), report).on('error', report);
    } catch {
      // The folder has gone, or the system is out of watches. Polling covers both.
      watcher = undefined;
    }
  };
  listen();
  repeat(async () => {
    const now = await fs.promises.stat(native(path)).then(listingStampOf, () => 'unreachable');
    if (now !== lastStamp && !signal.aborted) {
      // It may be a new folder under the old name, of which the old watch knows nothing.
      listen();
      report();
    }
    lastStamp = now;
    return mayWatch ? pollMs : unwatchedPollMs;
  }, signal);

  let before: { latestMs: number; bytes?: number } = { latestMs: Date.now() };
  if (!mayWatch)
    repeat(async () => {
      const startMs = performance.now();
      const now = await sweep(path, signal);
      const isFirst = before.bytes === undefined;
      if (
        isFirst
          ? now.latestMs > before.latestMs
          : now.latestMs !== before.latestMs || now.bytes !== before.bytes
      )
        report();
      before = now;
      return Math.max(pollMs, restFactor * (performance.now() - startMs));
    }, signal);

  return () => {
    stopper.abort();
    watcher?.close();
  };
}
