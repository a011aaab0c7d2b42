import type Koffi from 'koffi';
import { pathFromBytes } from '../lossless';
import { readWithoutBlocking, withOpen } from '../open';
import type { SystemCalls } from './calls';
import { portableCalls } from './portable';
import { cString, posixLibrary, sizedAnswer } from './posix';

const fromWorkingFolder = -100;
const renameFlags = { noReplace: 1, exchange: 2 };
const afreshWithoutFollowing = 0x2000 | 0x100;
const basicFields = 0x7ff;
const willNeed = 3;

export function linuxCalls(koffi: typeof Koffi): SystemCalls {
  const { declare } = posixLibrary(koffi, 'libc.so.6');
  const renameat2 = declare('int renameat2(int, const char *, int, const char *, unsigned int)');
  const statx = declare('int statx(int, const char *, int, unsigned int, void *)');
  const syncfs = declare('int syncfs(int)');
  const advise = declare('int posix_fadvise64(int, int64_t, int64_t, int)');
  const list = declare('long flistxattr(int, void *, size_t)');
  const get = declare('long fgetxattr(int, const char *, void *, size_t)');
  const set = declare('int fsetxattr(int, const char *, const void *, size_t, int)');
  const remove = declare('int fremovexattr(int, const char *)');
  const exit = declare('void _exit(int)');
  const statxRoom = Buffer.alloc(256);
  const rename = (flags: number) => (from: string, to: string) =>
    void renameat2(from, fromWorkingFolder, cString(from), fromWorkingFolder, cString(to), flags);
  return {
    ...portableCalls,
    aclName: 'system.posix_acl_access',
    renameNoReplace: rename(renameFlags.noReplace),
    exchange: rename(renameFlags.exchange),
    refresh: (path) =>
      void statx(path, fromWorkingFolder, cString(path), afreshWithoutFollowing, basicFields, statxRoom),
    flushDisk: ({ descriptor, path }) => void syncfs(path, descriptor),
    expectRead: (path, bytes) =>
      void withOpen(path, readWithoutBlocking, (descriptor) => advise(path, descriptor, 0, bytes, willNeed)),
    listExtended({ descriptor, path }) {
      // Nearly every file has none, and this is asked twice for each that is copied.
      if (list(path, descriptor, null, 0) === 0) return [];
      const names = sizedAnswer((room, size) => list(path, descriptor, room, size));
      return pathFromBytes(names).split('\0').slice(0, -1);
    },
    readExtended: ({ descriptor, path }, name) =>
      sizedAnswer((room, size) => get(path, descriptor, cString(name), room, size)),
    writeExtended: ({ descriptor, path }, name, value) =>
      void set(path, descriptor, cString(name), value, value.length, 0),
    removeExtended: ({ descriptor, path }, name) => void remove(path, descriptor, cString(name)),
    exit: (status) => void exit('', status),
  };
}
