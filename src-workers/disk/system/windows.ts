import { toNamespacedPath } from 'node:path';
import type Koffi from 'koffi';
import { type SystemCalls, callError } from './calls';
import { portableCalls } from './portable';
import { windowsPrefetch } from './windows-prefetch';

const codes: Readonly<Record<number, string>> = {
  1: 'ENOTSUP',
  2: 'ENOENT',
  3: 'ENOENT',
  5: 'EACCES',
  17: 'EXDEV',
  19: 'EROFS',
  32: 'EBUSY',
  33: 'EBUSY',
  39: 'ENOSPC',
  50: 'ENOTSUP',
  80: 'EEXIST',
  87: 'EINVAL',
  112: 'ENOSPC',
  123: 'EINVAL',
  183: 'EEXIST',
  206: 'ENAMETOOLONG',
};

const aclName = 'access control list';
const aclInformation = 4;
/** In a security descriptor's control word: the list takes nothing from the folder above. */
const protectedAcl = 0x1000;
/** An ACL is at most 64 KB, and the descriptor adds a header. */
const descriptorBytes = 66_000;

export function windowsCalls(koffi: typeof Koffi): SystemCalls {
  const [kernel, security] = [koffi.load('kernel32.dll'), koffi.load('advapi32.dll')];
  const lastError = kernel.func('uint32_t __stdcall GetLastError()');
  const terminate = kernel.func('int __stdcall TerminateProcess(intptr_t, uint32_t)');
  const move = kernel.func('int __stdcall MoveFileExW(str16, str16, uint32_t)');
  const getAcl = security.func('int __stdcall GetFileSecurityW(str16, uint32_t, void *, uint32_t, void *)');
  const setAcl = security.func('int __stdcall SetFileSecurityW(str16, uint32_t, const void *)');
  const room = Buffer.alloc(descriptorBytes);

  function check(succeeded: unknown, name: string, path: string): void {
    if (!succeeded) throw callError(codes[lastError() as number] ?? 'EIO', name, path);
  }
  function readAcl(path: string): Buffer {
    room.fill(0, 0, 20);
    check(getAcl(toNamespacedPath(path), aclInformation, room, room.length, Buffer.alloc(4)), 'acl', path);
    const listAt = room.readUInt32LE(16);
    return Buffer.from(room.subarray(0, listAt === 0 ? 20 : listAt + room.readUInt16LE(listAt + 2)));
  }

  return {
    aclName,
    renameNoReplace: (from, to) =>
      check(move(toNamespacedPath(from), toNamespacedPath(to), 0), 'rename', from),
    exchange(first) {
      throw callError('ENOSYS', 'exchange', first);
    },
    refresh: () => {},
    flushDisk: (entry) => portableCalls.flushDisk(entry),
    expectRead: windowsPrefetch(kernel),
    // Every file has a list. One that inherits follows its new folder, as it does in Explorer.
    listExtended: ({ path }) => (readAcl(path).readUInt16LE(2) & protectedAcl ? [aclName] : []),
    readExtended: ({ path }) => readAcl(path),
    writeExtended: ({ path }, _name, value) =>
      check(setAcl(toNamespacedPath(path), aclInformation, value), 'acl', path),
    // A new file's list always inherits, so none is ever listed that would have to go.
    removeExtended({ path }) {
      throw callError('ENOSYS', 'acl', path);
    },
    exit: (status) => void terminate(-1, status),
  };
}
