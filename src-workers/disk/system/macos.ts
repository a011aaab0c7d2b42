import type Koffi from 'koffi';
import { readWithoutBlocking, withOpen } from '../open';
import { type OpenEntry, type SystemCalls, callError } from './calls';
import { macosFlags } from './macos-flags';
import { portableCalls } from './portable';
import { posixLibrary, sizedAnswer } from './posix';

const renameFlags = { swap: 2, exclusive: 4 };
/** macOS hides the attribute of this name, and offers it through the acl_ functions. */
const aclName = 'com.apple.system.Security';
const extendedAcl = 0x100;
const readAdvise = 44;
const coreServices = '/System/Library/Frameworks/CoreServices.framework/CoreServices';

export function macosCalls(koffi: typeof Koffi): SystemCalls {
  const libSystem = posixLibrary(koffi, '/usr/lib/libSystem.B.dylib');
  const { library, declare, failure } = libSystem;
  const renamex = declare('int renamex_np(const char *, const char *, unsigned int)');
  const control = declare('int fcntl(int, int, ...)');
  const list = declare('long flistxattr(int, void *, size_t, int)');
  const get = declare('long fgetxattr(int, const char *, void *, size_t, uint32_t, int)');
  const set = declare('int fsetxattr(int, const char *, const void *, size_t, uint32_t, int)');
  const remove = declare('int fremovexattr(int, const char *, int)');
  const exit = declare('void _exit(int)');
  const acl = {
    of: library.func('void *acl_get_fd_np(int, int)'),
    empty: library.func('void *acl_init(int)'),
    fromBytes: library.func('void *acl_copy_int(const void *)'),
    free: library.func('int acl_free(void *)'),
    size: declare('long acl_size(void *)'),
    toBytes: declare('long acl_copy_ext(void *, void *, long)'),
    set: declare('int acl_set_fd_np(int, void *, int)'),
  };

  /** Undefined if the system gave no ACL. */
  function using<T>(pointer: unknown, work: (pointer: unknown) => T): T | undefined {
    if (!pointer) return undefined;
    try {
      return work(pointer);
    } finally {
      acl.free(pointer);
    }
  }
  const readAcl = ({ descriptor, path }: OpenEntry) =>
    using(acl.of(descriptor, extendedAcl), (pointer) => {
      const bytes = Buffer.alloc(acl.size(path, pointer));
      acl.toBytes(path, bytes, pointer, bytes.length);
      return bytes;
    });
  function writeAcl({ descriptor, path }: OpenEntry, made: unknown): void {
    if (using(made, (pointer) => acl.set(path, descriptor, pointer, extendedAcl)) === undefined)
      throw failure('acl_copy_int', path);
  }

  return {
    ...portableCalls,
    ...macosFlags(libSystem),
    aclName,
    renameNoReplace: (from, to) => void renamex(from, from, to, renameFlags.exclusive),
    exchange: (first, second) => void renamex(first, first, second, renameFlags.swap),
    refresh: () => {},
    expectRead(path, bytes) {
      // A struct radvisory: the offset in eight bytes, then the count.
      const range = Buffer.alloc(16);
      range.writeInt32LE(bytes, 8);
      withOpen(path, readWithoutBlocking, (descriptor) =>
        control(path, descriptor, readAdvise, 'void *', range),
      );
    },
    listExtended(entry) {
      const names = sizedAnswer((room, size) => list(entry.path, entry.descriptor, room, size, 0));
      return [...names.toString().split('\0').slice(0, -1), ...(readAcl(entry) ? [aclName] : [])];
    },
    readExtended: (entry, name) =>
      name === aclName
        ? (readAcl(entry) ?? Buffer.alloc(0))
        : sizedAnswer((room, size) => get(entry.path, entry.descriptor, name, room, size, 0, 0)),
    writeExtended(entry, name, value) {
      if (name === aclName) writeAcl(entry, acl.fromBytes(value));
      else set(entry.path, entry.descriptor, name, value, value.length, 0, 0);
    },
    removeExtended(entry, name) {
      if (name === aclName) writeAcl(entry, acl.empty(0));
      else remove(entry.path, entry.descriptor, name, 0);
    },
    recycle(path) {
      const toTrash = koffi
        .load(coreServices)
        .func('int FSPathMoveObjectToTrashSync(const char *, void *, uint32_t)');
      if (toTrash(path, null, 0) !== 0) throw callError('EPERM', 'recycle', path);
    },
    exit: (status) => void exit('', status),
  };
}
