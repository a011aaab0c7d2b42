import { toNamespacedPath } from 'node:path';
import type Koffi from 'koffi';
import type { SystemCalls } from './calls';
import { portableCalls } from './portable';
import { windowsEntries } from './windows-entries';
import { windowsExtended } from './windows-extended';
import { windowsLibrary } from './windows-library';
import { windowsPrefetch } from './windows-prefetch';
import { windowsRecycle } from './windows-recycle';

export function windowsCalls(koffi: typeof Koffi): SystemCalls {
  const windows = windowsLibrary(koffi);
  const terminate = windows.declare('int __stdcall TerminateProcess(intptr_t, uint32_t)');
  const move = windows.declare('int __stdcall MoveFileExW(str16, str16, uint32_t)');
  return {
    ...portableCalls,
    ...windowsEntries(windows),
    ...windowsExtended(windows),
    renameNoReplace: (from, to) =>
      windows.check(move(toNamespacedPath(from), toNamespacedPath(to), 0), 'rename', from),
    refresh: () => {},
    expectRead: windowsPrefetch(windows),
    recycle: windowsRecycle(koffi, windows),
    exit: (status) => void terminate(-1, status),
  };
}
