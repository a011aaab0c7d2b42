// Windows and macOS as their documentation describes them, over real files, for what Wine cannot show. Twindeck's own
// native layer runs unchanged, on libraries that are written out here. Only this thread is deceived.
import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { macosFlags } from '@workers/disk/system/macos-flags';
import { posixLibrary } from '@workers/disk/system/posix';
import { system } from '@workers/disk/system/system';
import { windowsEntries } from '@workers/disk/system/windows-entries';
import { windowsExtended } from '@workers/disk/system/windows-extended';
import { windowsLibrary } from '@workers/disk/system/windows-library';

type Library = Record<string, (...args) => unknown>;

const koffiWith = (library: Library) => ({
  load: () => ({ func: (prototype: string) => library[/(\w+)\(/.exec(prototype)[1]] }),
});

function pretend(platform: string, calls: object) {
  const real = { platform: process.platform, calls: { ...system() } };
  Object.assign(system(), calls);
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: real.platform });
    Object.assign(system(), real.calls);
    vi.restoreAllMocks();
  });
}

const inodeOf = (path: string) => lstatSync(path).ino;

export interface WindowsFacts {
  /** File attribute constants, by path. */
  attributes?: Record<string, number>;
  reparseTags?: Record<string, number>;
  isHeld?: (path: string) => boolean;
}

/** An alternate stream is the file "NAME:STREAM" beside its own. Gives a way to read an entry's attributes. */
export function pretendWindows({
  attributes = {},
  reparseTags = {},
  isHeld = () => false,
}: WindowsFacts = {}) {
  const byInode = new Map(Object.entries(attributes).map(([path, bits]) => [inodeOf(path), bits]));
  const attributesOf = (path: string) =>
    (byInode.get(inodeOf(path)) ?? 0) | (lstatSync(path).isDirectory() ? 0x10 : 0);
  const searches: ((data: Buffer) => void)[][] = [];
  const next = (handle: number, data: Buffer) => {
    const fill = searches[handle].shift();
    fill?.(data.fill(0));
    return Number(fill !== undefined);
  };
  const first = (fills: (typeof searches)[number], data: Buffer) =>
    next(searches.push(fills) - 1, data) ? searches.length - 1 : -1;
  let lastError = 0;

  const windows = windowsLibrary(
    koffiWith({
      GetLastError: () => lastError,
      GetFileAttributesW: attributesOf,
      SetFileAttributesW: (path, bits) => byInode.set(inodeOf(path), bits).size,
      GetFileSecurityW: () => 1,
      CreateFileW: (path) => (isHeld(path) ? ((lastError = 32), -1) : 1),
      CloseHandle: () => 1,
      FindClose: () => 1,
      FindNextFileW: next,
      FindNextStreamW: next,
      FindFirstFileExW(pattern: string, _level, data: Buffer) {
        const folder = pattern.endsWith('\\*') && pattern.slice(0, -2);
        const paths = folder ? readdirSync(folder).map((name) => join(folder, name)) : [pattern];
        const findData = (path: string) => (room: Buffer) => {
          room.writeUInt32LE(attributesOf(path), 0);
          room.writeUInt32LE(reparseTags[path] ?? 0, 36);
          room.write(basename(path), 44, 'utf16le');
        };
        return first(paths.map(findData), data);
      },
      FindFirstStreamW(path: string, _level, data: Buffer) {
        const own = `${basename(path)}:`;
        const streams = readdirSync(dirname(path)).flatMap((name) =>
          name.startsWith(own) ? name.slice(own.length) : [],
        );
        const streamData = (name: string) => (room: Buffer) => room.write(`:${name}:$DATA`, 8, 'utf16le');
        return first(['', ...streams].map(streamData), data);
      },
    }),
  );
  pretend('win32', { ...windowsEntries(windows), ...windowsExtended(windows) });
  return { attributesOf };
}

/** `flags` are those of chflags(2), by path. The records are laid out as getattrlistbulk(2) says. */
export function pretendMac(flags: Record<string, number>) {
  function recordOf(path: string): Buffer {
    const name = Buffer.from(`${basename(path)}\0`);
    const length = Math.ceil((40 + name.length) / 8) * 8;
    const kind = lstatSync(path).isDirectory() ? 2 : 1;
    const words = Uint32Array.of(
      length,
      0x80040009,
      0,
      0,
      0,
      0,
      16,
      name.length,
      kind,
      flags[resolve(path)] ?? 0,
    );
    return Buffer.concat([new Uint8Array(words.buffer), name], length);
  }
  let waiting: string[] | undefined;
  const library = posixLibrary(
    koffiWith({
      getattrlist: (path, _list, room) => (recordOf(path).copy(room), 0),
      getattrlistbulk(descriptor, _list, room) {
        const folder = readlinkSync(`/proc/self/fd/${descriptor}`);
        const batch = (waiting ??= readdirSync(folder)).splice(0, 2);
        Buffer.concat(batch.map((name) => recordOf(join(folder, name)))).copy(room);
        if (batch.length === 0) waiting = undefined;
        return batch.length;
      },
    }),
    'libSystem',
  );
  pretend('darwin', macosFlags(library));
}
