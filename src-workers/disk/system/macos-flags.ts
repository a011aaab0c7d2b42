// The flags of chflags(2), which Node's stats leave out. Asking for them never fetches a file.
import { readWithoutBlocking, withOpen } from '../open';
import { type SystemCalls, entryFlag } from './calls';
import type { posixLibrary } from './posix';

const [hidden, dataless] = [0x8000, 0x40000000];
const wanted = { name: 1, kind: 8, flags: 0x40000, returned: 0x80000000 };
const ordinaryFile = 1;
const withoutFollowing = 1;
/** Each record starts with its length and five words that say which attributes follow. */
const headBytes = 24;

/** A struct attrlist: the count of its five groups, of which only the common one is used. */
const attributeList = Uint32Array.of(
  5,
  wanted.returned + wanted.name + wanted.kind + wanted.flags,
  0,
  0,
  0,
  0,
);

/** Attributes come in the order of their bits, and a disk leaves out those that it does not have. */
function readRecord(record: Buffer): { name: string; flags: number } {
  const returned = record.readUInt32LE(4);
  let at = headBytes;
  const take = (attribute: number) => (returned & attribute ? record.readUInt32LE((at += 4) - 4) : 0);
  const [nameAt, nameBytes] = [headBytes + take(wanted.name), take(wanted.name)];
  const [kind, flags] = [take(wanted.kind), take(wanted.flags)];
  return {
    name: record.toString('utf8', nameAt, nameAt + nameBytes - 1),
    flags:
      (flags & hidden ? entryFlag.hidden : 0) |
      (flags & dataless && kind === ordinaryFile ? entryFlag.cloudOnly : 0),
  };
}

export function macosFlags({
  declare,
}: ReturnType<typeof posixLibrary>): Pick<SystemCalls, 'flagsOf' | 'flagsIn'> {
  const ofOne = declare('int getattrlist(const char *, void *, void *, size_t, uint32_t)');
  const ofMany = declare('int getattrlistbulk(int, void *, void *, size_t, uint64_t)');
  const room = Buffer.alloc(64 * 1024);
  return {
    flagsOf(path) {
      ofOne(path, path, attributeList, room, room.length, withoutFollowing);
      return readRecord(room).flags;
    },
    flagsIn: (folder) =>
      withOpen(folder, readWithoutBlocking, (descriptor) => {
        const flagged = new Map<string, number>();
        for (let count; (count = ofMany(folder, descriptor, attributeList, room, room.length, 0)) > 0;)
          for (let at = 0; count-- > 0; at += room.readUInt32LE(at)) {
            const { name, flags } = readRecord(room.subarray(at));
            if (flags !== 0) flagged.set(name, flags);
          }
        return flagged;
      }),
  };
}
