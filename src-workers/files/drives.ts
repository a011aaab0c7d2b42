import { userMounts } from '@shared/files/drives';
import type { DiskSpace } from '@shared/files/listing';
import { mountTablePath } from '@shared/files/mount-table';
import { fs } from '../disk/fs';
import { native, pathFromBytes, readFolder } from '../disk/lossless';

/** Where drives may be. None of them is touched, since any one may hang. */
export function driveCandidates(): string[] {
  if (process.platform === 'win32')
    return Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`);
  if (process.platform !== 'darwin') return userMounts(pathFromBytes(fs.readFileSync(mountTablePath)));
  const volumes = readFolder('/Volumes').filter((entry) => entry.isDirectory());
  return ['/', ...volumes.map(({ name }) => `/Volumes/${name}`)];
}

/** Undefined where there is no disk to measure: an unused drive letter, /proc, a file mounted on a file. */
export function spaceIfKnown(folder: string): DiskSpace | undefined {
  try {
    const { bavail, blocks, bsize } = fs.statfsSync(native(`${folder}/`));
    return blocks > 0 ? { freeBytes: bavail * bsize, totalBytes: blocks * bsize } : undefined;
  } catch {
    return undefined;
  }
}
