// An entry of an old zip, made ready for a new one. Its data is never decoded, and its records change only where
// its name or its position does.
import { UserError } from '@shared/failure';
import { damaged } from './errors';
import { fields } from './packed-file';
import type { Seekable } from './seekable';
import { type ZipRecord, partsOf } from './zip-directory';
import {
  extraFields,
  extraId,
  flagBit,
  headerBytes,
  max16,
  max32,
  signature,
  utf8FlagFor,
  version,
  zip64Field,
} from './zip-records';

export interface Carried {
  readonly local: Buffer;
  /** Where the rest of it lies in the old zip. */
  readonly start: number;
  readonly end: number;
  centralAt(offset: number): Buffer;
}

/** Where each kind of header has its flags, and the lengths of its name and its extra fields. */
const layouts = {
  local: { bytes: headerBytes.local, flags: 6, lengths: 26 },
  central: { bytes: headerBytes.central, flags: 8, lengths: 28 },
};

type Layout = (typeof layouts)['local'];

const without = (extra: Buffer, unwanted: number) =>
  Buffer.concat(extraFields(extra).flatMap(({ id, bytes }) => (id === unwanted ? [] : [bytes])));

function rebuilt(old: Buffer, layout: Layout, name: Buffer, extra: Buffer, rest: Buffer = fields()): Buffer {
  if (Math.max(name.length, extra.length) > max16)
    throw new UserError('too-large', 'An entry has a longer header than a zip can hold.');
  const header = Buffer.concat([old.subarray(0, layout.bytes), name, extra, rest]);
  fields([2, name.length], [2, extra.length]).copy(header, layout.lengths);
  return header;
}

/** The field with the old name in Unicode has to go, or readers would prefer it. */
function renamed(old: Buffer, layout: Layout, name: Buffer, extra: Buffer, rest?: Buffer): Buffer {
  const header = rebuilt(old, layout, name, without(extra, extraId.unicodePath), rest);
  header.writeUInt16LE(header.readUInt16LE(layout.flags) | utf8FlagFor(name), layout.flags);
  return header;
}

function movedTo(offset: number, central: Buffer, { sizeBytes, packedBytes }: ZipRecord): Buffer {
  if (offset < max32 && central.readUInt32LE(42) !== max32) {
    const header = Buffer.from(central);
    header.writeUInt32LE(offset, 42);
    return header;
  }
  const { name, extra, comment } = partsOf(central);
  const wide = [
    ...(central.readUInt32LE(24) === max32 ? [sizeBytes] : []),
    ...(central.readUInt32LE(20) === max32 ? [packedBytes] : []),
    offset,
  ];
  const allExtra = Buffer.concat([zip64Field(wide), without(extra, extraId.zip64)]);
  const header = rebuilt(central, layouts.central, name, allExtra, comment);
  header.writeUInt8(Math.max(header.readUInt8(6), version.zip64), 6);
  header.writeUInt16LE(0, 34);
  header.writeUInt32LE(max32, 42);
  return header;
}

/** Nothing says which of its four forms a descriptor has, so it is known by repeating the directory's values. */
function descriptorBytes(source: Seekable, position: number, record: ZipRecord): number {
  const { central, packedBytes, sizeBytes } = record;
  const found = source.read(position, 24);
  const checksum = [4, central.readUInt32LE(16)] as const;
  const widths = Math.max(packedBytes, sizeBytes) > max32 ? ([8] as const) : ([8, 4] as const);
  for (const width of widths) {
    const bare = fields(checksum, [width, packedBytes], [width, sizeBytes]);
    for (const form of [Buffer.concat([fields([4, signature.descriptor]), bare]), bare])
      if (form.equals(found.subarray(0, form.length))) return form.length;
  }
  throw damaged('the sizes after an entry differ from those in the directory');
}

export function carry(source: Seekable, record: ZipRecord, newName?: Buffer): Carried {
  const { offset, packedBytes, central } = record;
  const fixed = source.read(offset, headerBytes.local);
  if (fixed.length < headerBytes.local || fixed.readUInt32LE(0) !== signature.local)
    throw damaged('an entry is not where the directory says');
  const nameEnd = headerBytes.local + fixed.readUInt16LE(26);
  const local = source.read(offset, nameEnd + fixed.readUInt16LE(28));
  const start = offset + local.length;
  const hasDescriptor = local.readUInt16LE(layouts.local.flags) & flagBit.descriptor;
  const end =
    start + packedBytes + (hasDescriptor ? descriptorBytes(source, start + packedBytes, record) : 0);
  if (!newName) return { local, start, end, centralAt: (at) => movedTo(at, central, record) };
  const { extra, comment } = partsOf(central);
  return {
    local: renamed(local, layouts.local, newName, local.subarray(nameEnd)),
    start,
    end,
    centralAt: (at) => movedTo(at, renamed(central, layouts.central, newName, extra, comment), record),
  };
}
