// Deletes items of the trash for good, and their notes with them.
import { join } from 'node:path';
import { setFolderMode } from '../disk/attributes';
import { ifPossible } from '../disk/errors';
import { childOf, inspect, inspectIfThere } from '../disk/inspect';
import { readFolder } from '../disk/lossless';
import { discard } from '../disk/temporary';
import { noteEnding, noteFileOf } from '../trash/notes';
import { deleteAll } from './delete';
import type { Supervisor } from './supervisor';

/** A read-only folder could be trashed, so it must not be what keeps the trash from emptying. */
function unlock(path: string, device?: bigint): void {
  const stats = inspect(path);
  if (!stats.isDirectory() || stats.dev !== (device ?? stats.dev)) return;
  if ((stats.mode & 0o700n) !== 0o700n) setFolderMode(path, Number(stats.mode) | 0o700);
  for (const entry of readFolder(path))
    if (entry.isDirectory()) ifPossible(() => unlock(childOf(path, entry.name), stats.dev));
}

export function deleteFromBins(items: readonly string[], supervisor: Supervisor): void {
  for (const item of items) ifPossible(() => unlock(item));
  try {
    deleteAll(items, supervisor);
  } finally {
    for (const item of items) ifPossible(() => inspectIfThere(item) ?? discard(noteFileOf(item)));
  }
}

/** A program writes the note first and then moves the item, so a young note without one may be about to get it. */
const orphanAgeMs = 60_000;

export function emptyBins(bins: readonly string[], supervisor: Supervisor): void {
  const pathsIn = (folder: string) =>
    (
      supervisor.attempt('list the folder', folder, () =>
        inspectIfThere(folder) ? readFolder(folder) : [],
      ) ?? []
    ).map(({ name }) => ({ name, path: childOf(folder, name) }));
  deleteFromBins(
    bins.flatMap((bin) => pathsIn(join(bin, 'files')).map(({ path }) => path)),
    supervisor,
  );
  for (const bin of supervisor.control.isCancelled ? [] : bins) {
    for (const { name, path } of pathsIn(join(bin, 'info'))) {
      const item = join(bin, 'files', name.slice(0, -noteEnding.length));
      const isOrphan = () =>
        !inspectIfThere(item) && Date.now() - Number(inspect(path).mtimeMs) > orphanAgeMs;
      if (name.endsWith(noteEnding) && ifPossible(isOrphan)) discard(path);
    }
    discard(join(bin, 'directorysizes'));
  }
}
