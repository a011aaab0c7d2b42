// Watches the folders on show, for src-main/files/watcher.ts. It sends the path of a folder that has changed,
// and `true` once it has taken a new set of folders.
import type { WatchedFolder } from '@shared/files/listing';
import { watchFolder } from './watch-folder';

const watches = new Map<string, () => void>();

process.on('message', (folders: WatchedFolder[]) => {
  for (const [path, stop] of watches) {
    if (folders.some((folder) => folder.path === path)) continue;
    stop();
    watches.delete(path);
  }
  for (const folder of folders)
    if (!watches.has(folder.path))
      watches.set(
        folder.path,
        watchFolder(folder, () => process.send?.(folder.path)),
      );
  process.send?.(true);
});
// A normal exit would wait for a poll of a mount that hangs.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
