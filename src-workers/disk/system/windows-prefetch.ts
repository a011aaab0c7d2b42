// Windows has no hint for a file, but has one for a view of it. The pages stay in memory after the view has gone.
import type { SystemCalls } from './calls';
import { type WindowsLibrary, invalidHandle } from './windows-library';

const [genericRead, sharingAll] = [0x80000000, 7];
const [pageReadOnly, mapRead] = [2, 4];
const ownProcess = -1;

/** A file that cannot be mapped, such as an empty one, is passed over. */
export function windowsPrefetch({ declare: call, open, close }: WindowsLibrary): SystemCalls['expectRead'] {
  const sizeOf = call('int __stdcall GetFileSizeEx(intptr_t, void *)');
  const mapping = call(
    'intptr_t __stdcall CreateFileMappingW(intptr_t, void *, uint32_t, uint32_t, uint32_t, void *)',
  );
  const map = call('intptr_t __stdcall MapViewOfFile(intptr_t, uint32_t, uint32_t, uint32_t, size_t)');
  const prefetch = call('int __stdcall PrefetchVirtualMemory(intptr_t, size_t, const void *, uint32_t)');
  const unmap = call('int __stdcall UnmapViewOfFile(intptr_t)');
  const size = new BigInt64Array(1);

  return (path, bytes) => {
    const file = open(path, genericRead, sharingAll);
    if (file === invalidHandle) return;
    const length = sizeOf(file, size) ? Math.min(bytes, Number(size[0])) : 0;
    const section = length && mapping(file, null, pageReadOnly, 0, 0, null);
    const view = section && map(section, mapRead, 0, 0, length);
    if (view) {
      prefetch(ownProcess, 1, BigUint64Array.of(BigInt(view), BigInt(length)), 0);
      unmap(view);
    }
    if (section) close(section);
    close(file);
  };
}
