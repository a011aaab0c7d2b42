// What Windows knows of an entry and Node does not pass on. None of it opens a file's content.
import { toNamespacedPath } from 'node:path';
import { type SystemCalls, entryFlag } from './calls';
import { type WindowsLibrary, invalidHandle, wideText } from './windows-library';

const attribute = {
  hidden: 2,
  directory: 0x10,
  offline: 0x1000,
  recallOnOpen: 0x40000,
  recallOnDataAccess: 0x400000,
};
const inCloud = attribute.offline | attribute.recallOnOpen | attribute.recallOnDataAccess;
const junctionTag = 0xa0000003;

/** The places in a WIN32_FIND_DATAW. */
const found = { attributes: 0, reparseTag: 36, name: 44, bytes: 592 };
const [withoutShortNames, largeFetch] = [1, 2];

const deleteAccess = 0x10000;
const entryItself = 0x02000000 | 0x00200000;
const sharingViolation = 32;

function flagsFrom(attributes: number): number {
  const isCloudOnly = attributes & inCloud && !(attributes & attribute.directory);
  return (attributes & attribute.hidden ? entryFlag.hidden : 0) | (isCloudOnly ? entryFlag.cloudOnly : 0);
}

export function windowsEntries(
  windows: WindowsLibrary,
): Pick<SystemCalls, 'flagsOf' | 'flagsIn' | 'linkKind' | 'isHeld'> {
  const first = windows.declare(
    'intptr_t __stdcall FindFirstFileExW(str16, int, void *, int, void *, uint32_t)',
  );
  const next = windows.declare('int __stdcall FindNextFileW(intptr_t, void *)');
  const data = Buffer.alloc(found.bytes);

  /** Calls `visit` with each match in `data`. */
  function search(pattern: string, visit: (attributes: number) => void): void {
    const handle = first(pattern, withoutShortNames, data, 0, null, largeFetch);
    if (handle === invalidHandle) throw windows.failure('find', pattern);
    try {
      do visit(data.readUInt32LE(found.attributes));
      while (next(handle, data));
    } finally {
      windows.endSearch(handle);
    }
  }
  // Only a listing tells that opening would fetch a file.
  function describe(path: string) {
    let attributes = 0;
    search(toNamespacedPath(path), (listed) => (attributes = listed));
    return { attributes, reparseTag: data.readUInt32LE(found.reparseTag) };
  }

  return {
    flagsOf: (path) => flagsFrom(describe(path).attributes),
    flagsIn(folder) {
      const flagged = new Map<string, number>();
      search(`${toNamespacedPath(folder).replace(/\\$/, '')}\\*`, (attributes) => {
        const flags = flagsFrom(attributes);
        if (flags !== 0) flagged.set(wideText(data, found.name), flags);
      });
      return flagged;
    },
    linkKind(path) {
      const { attributes, reparseTag } = describe(path);
      return reparseTag === junctionTag ? 'junction' : attributes & attribute.directory ? 'dir' : 'file';
    },
    isHeld(path) {
      const handle = windows.open(path, deleteAccess, 0, entryItself);
      if (handle === invalidHandle) return windows.lastError() === sharingViolation;
      windows.close(handle);
      return false;
    },
  };
}
