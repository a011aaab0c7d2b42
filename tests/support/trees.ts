// Real disks for tests of file operations, and a way to see what is on them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { native, readFolder, readLink } from '@workers/disk/lossless';

/** The inverse of `writeTree`, with a link as "-> target". Only empty folders are listed. */
export function readTree(root: string, prefix = '', tree: Record<string, string> = {}) {
  const entries = readFolder(`${root}/${prefix}`);
  if (prefix && entries.length === 0) tree[prefix] = '';
  for (const entry of entries) {
    const name = prefix + entry.name;
    if (entry.isDirectory()) readTree(root, `${name}/`, tree);
    else if (entry.isSymbolicLink()) tree[name] = `-> ${readLink(`${root}/${name}`)}`;
    else tree[name] = entry.isFile() ? readFileSync(native(`${root}/${name}`), 'latin1') : '(special)';
  }
  return tree;
}

/** A writable folder on another device than the temporary folder, where the system has one. */
export const secondDevice = ['/dev/shm', '/var/tmp'].find(
  (path) => existsSync(path) && statSync(path).dev !== statSync(tmpdir()).dev,
);

/** Mounts a small memory disk on `folder`. Gives the function that unmounts it, or undefined where that is not allowed. */
export function mountSmallDisk(folder: string, sizeBytes: number) {
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${sizeBytes}`, 'tmpfs', folder]).status !== 0)
    return undefined;
  return () => void spawnSync('umount', ['--lazy', folder]);
}

/** A terabyte of holes: it takes no room, and far longer to copy than any test waits. */
export function writeEndlessFile(path: string) {
  writeFileSync(path, 'start');
  truncateSync(path, 1e12);
}
