// What a Windows file has beside its content, in the guise of extended attributes: its alternate streams, among them
// the mark of a download; Hidden and System; and its access control list.
import { toNamespacedPath } from 'node:path';
import { ifPossible, systemCode } from '../errors';
import { fs } from '../fs';
import { type SystemCalls, callError } from './calls';
import { type WindowsLibrary, invalidHandle, wideText } from './windows-library';

const aclName = 'access control list';
const aclInformation = 4;
/** In a security descriptor's control word: the list takes nothing from the folder above. */
const protectedAcl = 0x1000;
/** An ACL is at most 64 KB, and the descriptor adds a header. */
const descriptorBytes = 66_000;

const attributesName = 'attributes';
const hiddenAndSystem = 2 | 4;

/** The places in a WIN32_FIND_STREAM_DATA. */
const stream = { name: 8, bytes: 600 };
/** A stream is carried in memory. */
const largestStreamBytes = 64 * 2 ** 20;

function readStream(path: string): Buffer {
  if (fs.statSync(path).size > largestStreamBytes) throw callError('E2BIG', 'read', path);
  return fs.readFileSync(path);
}

function writeStream(path: string, value: Uint8Array): void {
  try {
    fs.writeFileSync(path, value);
  } catch (error) {
    // A disk without streams takes the colon for a fault in the name.
    throw systemCode(error) === 'ENOENT' ? callError('ENOTSUP', 'write', path) : error;
  }
}

export function windowsExtended(
  windows: WindowsLibrary,
): Pick<SystemCalls, 'aclName' | 'listExtended' | 'readExtended' | 'writeExtended' | 'removeExtended'> {
  const { declare, check } = windows;
  const security = (prototype: string) => declare(prototype, 'advapi32.dll');
  const getAcl = security('int __stdcall GetFileSecurityW(str16, uint32_t, void *, uint32_t, void *)');
  const setAcl = security('int __stdcall SetFileSecurityW(str16, uint32_t, const void *)');
  const setAttributes = declare('int __stdcall SetFileAttributesW(str16, uint32_t)');
  const firstStream = declare('intptr_t __stdcall FindFirstStreamW(str16, int, void *, uint32_t)');
  const nextStream = declare('int __stdcall FindNextStreamW(intptr_t, void *)');
  const room = Buffer.alloc(descriptorBytes);

  function readAcl(path: string): Buffer {
    room.fill(0, 0, 20);
    check(getAcl(toNamespacedPath(path), aclInformation, room, room.length, Buffer.alloc(4)), 'acl', path);
    const listAt = room.readUInt32LE(16);
    return Buffer.from(room.subarray(0, listAt === 0 ? 20 : listAt + room.readUInt16LE(listAt + 2)));
  }
  function attributesAt(path: string): number {
    const attributes = windows.attributesOf(toNamespacedPath(path));
    check(attributes + 1, 'attributes', path);
    return attributes;
  }
  /** Each as ":name". Windows lists it as ":name:$DATA", and the content as a stream without a name. */
  function streamsOf(path: string): string[] {
    const data = room.subarray(0, stream.bytes);
    const handle = firstStream(toNamespacedPath(path), 0, data, 0);
    if (handle === invalidHandle) return [];
    const names = [];
    do names.push(wideText(data, stream.name).replace(/:\$DATA$/, ''));
    while (nextStream(handle, data));
    windows.endSearch(handle);
    return names.filter((name) => name !== ':');
  }

  return {
    aclName,
    // The streams come first, since a hidden file refuses some ways of being opened.
    listExtended: ({ path }) => [
      ...streamsOf(path),
      ...(attributesAt(path) & hiddenAndSystem ? [attributesName] : []),
      // Every file has a list. One that inherits follows its new folder, as it does in Explorer.
      ...((ifPossible(() => readAcl(path).readUInt16LE(2)) ?? 0) & protectedAcl ? [aclName] : []),
    ],
    readExtended({ path }, name) {
      if (name === attributesName) return Uint8Array.of(attributesAt(path) & hiddenAndSystem);
      return name === aclName ? readAcl(path) : readStream(path + name);
    },
    writeExtended({ path }, name, value) {
      const whole = toNamespacedPath(path);
      if (name === aclName) check(setAcl(whole, aclInformation, value), 'acl', path);
      else if (name !== attributesName) writeStream(path + name, value);
      else check(setAttributes(whole, (attributesAt(path) & ~hiddenAndSystem) | (value[0] ?? 0)), name, path);
    },
    // A new file's list always inherits, so none is ever listed that would have to go.
    removeExtended({ path }) {
      throw callError('ENOSYS', 'acl', path);
    },
  };
}
