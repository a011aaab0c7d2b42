// On a local disk, a read that returns less than was asked for has reached the end of the file, and knowing so
// saves a system call for each file. /proc, FUSE and network file systems make no such promise.
import { mountTablePath, parseMounts } from '@shared/files/mount-table';
import { appFs } from '../disk/fs';
import { pathFromBytes } from '../disk/lossless';

const localTypes = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|overlay|squashfs|erofs|vfat|exfat|ntfs3)$/;

const withSlash = (path: string) => (path.endsWith('/') ? path : `${path}/`);

/** Whether everything under these real paths is on a local disk. */
export function shortReadMeansEnd(realPaths: readonly string[]): boolean {
  if (!appFs.existsSync(mountTablePath)) return false;
  const mounts = parseMounts(pathFromBytes(appFs.readFileSync(mountTablePath)))
    .map(({ path, type }) => ({ point: withSlash(path), isLocal: localTypes.test(type) }))
    .toSorted((a, b) => a.point.length - b.point.length);
  return realPaths.map(withSlash).every((path) => {
    const holder = mounts.findLast(({ point }) => path.startsWith(point));
    return holder?.isLocal && mounts.every(({ point, isLocal }) => isLocal || !point.startsWith(path));
  });
}
