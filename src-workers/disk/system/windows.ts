import { toNamespacedPath } from 'node:path';
import type Koffi from 'koffi';
import type { SystemCalls } from './calls';
import { portableCalls } from './portable';
import { windowsEntries } from './windows-entries';
import { windowsExtended } from './windows-extended';
import { windowsLibrary } from './windows-library';
import { windowsPrefetch } from './windows-prefetch';
import { windowsRecycle } from './windows-recycle';

const limitedInformation = 0x1000;

export function windowsCalls(koffi: typeof Koffi): SystemCalls {
  const windows = windowsLibrary(koffi);
  const terminate = windows.declare('int __stdcall TerminateProcess(intptr_t, uint32_t)');
  const move = windows.declare('int __stdcall MoveFileExW(str16, str16, uint32_t)');
  const openProcess = windows.declare('intptr_t __stdcall OpenProcess(uint32_t, int, uint32_t)');
  const times = windows.declare('int __stdcall GetProcessTimes(intptr_t, void *, void *, void *, void *)');
  return {
    ...portableCalls,
    ...windowsEntries(windows),
    ...windowsExtended(windows),
    renameNoReplace: (from, to) =>
      windows.check(move(toNamespacedPath(from), toNamespacedPath(to), 0), 'rename', from),
    refresh: () => {},
    expectRead: windowsPrefetch(windows),
    recycle: windowsRecycle(koffi, windows),
    birthOf(processId) {
      const handle = openProcess(limitedInformation, 0, processId);
      windows.check(handle, 'process', String(processId));
      const [birth, unused] = [new BigUint64Array(1), new BigUint64Array(1)];
      try {
        windows.check(times(handle, birth, unused, unused, unused), 'process', String(processId));
      } finally {
        windows.close(handle);
      }
      return String(birth[0]);
    },
    exit: (status) => void terminate(-1, status),
  };
}
