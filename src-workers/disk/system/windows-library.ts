// What all calls into Windows have in common.
import { toNamespacedPath } from 'node:path';
import type Koffi from 'koffi';
import { callError } from './calls';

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

export const invalidHandle = -1;

export function windowsLibrary(koffi: typeof Koffi) {
  /** The function is looked up when it is first called, so that a thread loads only the libraries that it needs. */
  function declare(prototype: string, file = 'kernel32.dll') {
    let call: ((...args: unknown[]) => number) | undefined;
    return (...args: unknown[]): number => (call ??= koffi.load(file).func(prototype))(...args);
  }
  // Looking this one up later would change its answer.
  const lastError = koffi.load('kernel32.dll').func('uint32_t __stdcall GetLastError()') as () => number;
  const failure = (name: string, path: string) => callError(codes[lastError()] ?? 'EIO', name, path);
  const createFile = declare(
    'intptr_t __stdcall CreateFileW(str16, uint32_t, uint32_t, void *, uint32_t, uint32_t, void *)',
  );
  const openExisting = 3;
  return {
    declare,
    lastError,
    failure,
    check: (succeeded: number, name: string, path: string): void => {
      if (!succeeded) throw failure(name, path);
    },
    open: (path: string, access: number, sharing: number, flags = 0) =>
      createFile(toNamespacedPath(path), access, sharing, null, openExisting, flags, null),
    close: declare('int __stdcall CloseHandle(intptr_t)'),
    endSearch: declare('int __stdcall FindClose(intptr_t)'),
    attributesOf: declare('int32_t __stdcall GetFileAttributesW(str16)'),
  };
}

export type WindowsLibrary = ReturnType<typeof windowsLibrary>;

/** The text that starts at `at`, up to its NUL. */
export function wideText(buffer: Buffer, at: number): string {
  let end = at;
  while (end < buffer.length && buffer.readUInt16LE(end) !== 0) end += 2;
  return buffer.toString('utf16le', at, end);
}
