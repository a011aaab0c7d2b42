// On a local disk, a read that returns less than was asked for has reached the end of the file, and knowing so
// saves a system call for each file. /proc, FUSE and network file systems make no such promise.
import { appFs } from '../disk/fs';

const localTypes = /^(ext[234]|xfs|btrfs|zfs|f2fs|bcachefs|tmpfs|overlay|squashfs|erofs|vfat|exfat|ntfs3)$/;

const withSlash = (path: string) => (path.endsWith('/') ? path : `${path}/`);

/** Whether everything under these real paths is on a local disk. */
export function shortReadMeansEnd(realPaths: readonly string[]): boolean {
  if (!appFs.existsSync('/proc/self/mounts')) return false;
  const mounts = appFs
    .readFileSync('/proc/self/mounts', 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [, escaped = '', type = ''] = line.split(' ');
      const point = escaped.replace(/\\(\d{3})/g, (_, octal: string) =>
        String.fromCharCode(parseInt(octal, 8)),
      );
      return { point: withSlash(point), isLocal: localTypes.test(type) };
    })
    .toSorted((a, b) => a.point.length - b.point.length);
  return realPaths.map(withSlash).every((path) => {
    const holder = mounts.findLast(({ point }) => path.startsWith(point));
    return holder?.isLocal && mounts.every(({ point, isLocal }) => isLocal || !point.startsWith(path));
  });
}
