// Folders in the system's temporary folder that only the user can look into, for copies of files from other places.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { childOf } from '@workers/disk/inspect';
import { native, readFolder } from '@workers/disk/lossless';
import { hasEnded } from '@workers/disk/temporary';

const folderName = /^twindeck-view-(\d+)-/;
const made = new Set<string>();

process.on('exit', () => {
  for (const folder of made) fs.rmSync(folder, { recursive: true, force: true });
});

/** It lasts until it is removed, or else until Twindeck ends. */
export function makePrivateFolder(): string {
  try {
    const folder = fs.mkdtempSync(join(tmpdir(), `twindeck-view-${process.pid}-`));
    made.add(folder);
    return folder;
  } catch (error) {
    throw diskError(error, 'write to', tmpdir());
  }
}

/** The copy of a read-only folder is read-only too, and nothing can be removed from it. */
async function unlock(folder: string): Promise<void> {
  await fs.promises.chmod(native(folder), 0o700);
  for (const entry of readFolder(folder)) if (entry.isDirectory()) await unlock(childOf(folder, entry.name));
}

export async function removePrivateFolder(folder: string): Promise<void> {
  const remove = () => fs.promises.rm(folder, { recursive: true, force: true });
  await remove().catch(() => unlock(folder).then(remove));
  made.delete(folder);
}

/** Those of a Twindeck that was killed. */
export async function removeLeftoverFolders(): Promise<void> {
  for (const name of await fs.promises.readdir(tmpdir())) {
    const processId = folderName.exec(name)?.[1];
    const path = join(tmpdir(), name);
    if (!processId || !hasEnded(Number(processId))) continue;
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid))
      await removePrivateFolder(path);
  }
}
