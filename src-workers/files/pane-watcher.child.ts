// Watches the folders on show, for src-main/files/watcher.ts. It sends the path of a folder that has changed,
// and `true` once it has taken a new set of folders.
import type { FSWatcher } from 'node:fs';
import type { WatchedFolder } from '@shared/files/listing';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { listingStampOf } from '../disk/listing-stamp';

const gatherMs = 80;
/** Polling finds what the system does not report: changes on a network disk, a renamed parent, an unmount. */
const pollMs = 1500;

function watchFolder({ path, stamp }: WatchedFolder): () => void {
  let lastStamp = stamp;
  let isStopped = false;
  let watcher: FSWatcher | undefined;
  let pollTimer: NodeJS.Timeout | undefined;
  let reportTimer: NodeJS.Timeout | undefined;

  const report = () => {
    reportTimer ??= setTimeout(() => {
      reportTimer = undefined;
      if (!isStopped) process.send?.(path);
    }, gatherMs);
  };
  const listen = () => {
    watcher?.close();
    try {
      watcher = fs.watch(native(path), report).on('error', report);
    } catch {
      // The folder has gone, or the system is out of watches. Polling covers both.
      watcher = undefined;
    }
  };
  const poll = async () => {
    const now = await fs.promises.stat(native(path)).then(listingStampOf, () => 'unreachable');
    if (isStopped) return;
    if (now !== lastStamp) {
      // It may be a new folder under the old name, of which the old watch knows nothing.
      listen();
      report();
    }
    lastStamp = now;
    pollTimer = setTimeout(() => void poll(), pollMs);
  };
  listen();
  void poll();
  return () => {
    isStopped = true;
    watcher?.close();
    clearTimeout(pollTimer);
  };
}

const watches = new Map<string, () => void>();

process.on('message', (folders: WatchedFolder[]) => {
  for (const [path, stop] of watches) {
    if (folders.some((folder) => folder.path === path)) continue;
    stop();
    watches.delete(path);
  }
  for (const folder of folders) if (!watches.has(folder.path)) watches.set(folder.path, watchFolder(folder));
  process.send?.(true);
});
// A normal exit would wait for a poll of a mount that hangs.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
