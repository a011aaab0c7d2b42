// A zip's directory as it is stored, for carrying entries over. Reading forgives much; this forgives nothing,
// because whatever it misunderstood would be lost from the new zip.
import { maxChangedZipDirectoryBytes, maxChangedZipEntries } from '@shared/archives/limits';
import { UserError } from '@shared/failure';
import { formatBytes, formatCount } from '@shared/text/format';
import { damaged } from './errors';
import type { Seekable } from './seekable';
import { extraFields, extraId, headerBytes, max16, max32, signature } from './zip-records';

export interface ZipRecord {
  /** The whole of its record in the directory. */
  readonly central: Buffer;
  readonly offset: number;
  readonly packedBytes: number;
  readonly sizeBytes: number;
}

export interface ZipDirectory {
  readonly records: readonly ZipRecord[];
  readonly comment: Buffer;
}

const signedAppMark = 'APK Sig Block 42';

const refusal = (why: string) => new UserError('read-only', `Twindeck cannot change a zip that ${why}.`);
const unreadable = () => damaged('its directory cannot be read');
const read64 = (bytes: Buffer, at: number) => Number(bytes.readBigUInt64LE(at));

export function partsOf(central: Buffer) {
  const nameEnd = headerBytes.central + central.readUInt16LE(28);
  const extraEnd = nameEnd + central.readUInt16LE(30);
  return {
    name: central.subarray(headerBytes.central, nameEnd),
    extra: central.subarray(nameEnd, extraEnd),
    comment: central.subarray(extraEnd),
  };
}

/** The last end record that nothing but its comment follows, or padding. */
function findEnd(source: Seekable) {
  const tailStart = Math.max(0, source.sizeBytes - headerBytes.end - max16);
  const tail = source.read(tailStart, source.sizeBytes - tailStart);
  let hasTrailer = false;
  for (let at = tail.length - headerBytes.end; at >= 0; at--) {
    if (tail.readUInt32LE(at) !== signature.end) continue;
    const commentEnd = at + headerBytes.end + tail.readUInt16LE(at + 20);
    if (commentEnd > tail.length) continue;
    if (tail.subarray(commentEnd).every((byte) => byte === 0))
      return { position: tailStart + at, record: tail.subarray(at, commentEnd) };
    hasTrailer = true;
  }
  throw hasTrailer ? refusal('has other data after its end') : damaged('its end is missing');
}

/** Where the directory says that it is, and the `position` of what follows it. */
function extentOf(source: Seekable, position: number, end: Buffer) {
  const locator = source.read(Math.max(0, position - headerBytes.locator), headerBytes.locator);
  if (position < headerBytes.locator || locator.readUInt32LE(0) !== signature.locator) {
    const [count, length, start] = [end.readUInt16LE(10), end.readUInt32LE(12), end.readUInt32LE(16)];
    return { disk: end.readUInt16LE(4), count, length, start, position };
  }
  const position64 = Math.min(read64(locator, 8), position);
  const end64 = source.read(position64, headerBytes.end64);
  if (end64.length < headerBytes.end64 || end64.readUInt32LE(0) !== signature.end64) throw unreadable();
  const [count, length, start] = [read64(end64, 32), read64(end64, 40), read64(end64, 48)];
  return { disk: end64.readUInt32LE(16), count, length, start, position: position64 };
}

function recordOf(central: Buffer): ZipRecord {
  let wide: Buffer | undefined;
  // The zip64 field has just those values that did not fit, in this order.
  const valueAt = (at: number) => {
    const value = central.readUInt32LE(at);
    if (value !== max32) return value;
    wide ??= extraFields(partsOf(central).extra)
      .find(({ id }) => id === extraId.zip64)
      ?.bytes.subarray(4);
    if (!wide || wide.length < 8) throw unreadable();
    const whole = read64(wide, 0);
    wide = wide.subarray(8);
    return whole;
  };
  return { central, sizeBytes: valueAt(24), packedBytes: valueAt(20), offset: valueAt(42) };
}

const tooMany = () => refusal(`has more than ${formatCount(maxChangedZipEntries)} entries`);

/** Throws a UserError for a zip that could not be written again without loss. */
export function readDirectory(source: Seekable): ZipDirectory {
  const end = findEnd(source);
  const { disk, count, length, start, position } = extentOf(source, end.position, end.record);
  if (disk !== 0) throw refusal('is split into several files');
  if (start + length > position) throw unreadable();
  if (start + length < position) throw refusal('has other data before it');
  if (count > maxChangedZipEntries) throw tooMany();
  if (length > maxChangedZipDirectoryBytes)
    throw refusal(`has a directory of more than ${formatBytes(maxChangedZipDirectoryBytes)}`);
  const { length: markBytes } = signedAppMark;
  if (source.read(Math.max(0, start - markBytes), markBytes).toString('latin1') === signedAppMark)
    throw refusal('is a signed Android app');

  const bytes = source.read(start, length);
  const records: ZipRecord[] = [];
  let dataBytes = 0;
  for (let at = 0; at < length;) {
    if (at + headerBytes.central > bytes.length || bytes.readUInt32LE(at) !== signature.central)
      throw unreadable();
    const next = [28, 30, 32].reduce(
      (sum, field) => sum + bytes.readUInt16LE(at + field),
      at + headerBytes.central,
    );
    if (next > bytes.length) throw unreadable();
    const record = recordOf(bytes.subarray(at, next));
    if (records.push(record) > maxChangedZipEntries) throw tooMany();
    if (record.offset + record.packedBytes > start) throw damaged('an entry is not where the directory says');
    dataBytes += headerBytes.local + record.packedBytes;
    at = next;
  }
  if (dataBytes > start) throw refusal('has entries that overlap');
  return { records, comment: end.record.subarray(headerBytes.end) };
}
