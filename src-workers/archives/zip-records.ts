// The pieces of the zip format that writing a new one and changing an old one both need.
import { isAscii, isUtf8 } from 'node:buffer';
import { fields } from './packed-file';

export const signature = {
  local: 0x04034b50,
  descriptor: 0x08074b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator: 0x07064b50,
};
export const [max16, max32] = [0xffff, 0xffffffff];
export const version = { plain: 20, zip64: 45, aes: 51, madeOnUnix: (3 << 8) | 45 };
export const flagBit = { encrypted: 1, descriptor: 8, utf8: 0x800 };
export const extraId = { zip64: 1, time: 0x5455, unicodePath: 0x7075, aes: 0x9901 };
export const headerBytes = { local: 30, central: 46, end: 22, end64: 56, locator: 20 };

export const utf8FlagFor = (name: Buffer) => (!isAscii(name) && isUtf8(name) ? flagBit.utf8 : 0);

export function zip64Field(values: readonly number[]): Buffer {
  return values.length === 0
    ? fields()
    : fields([2, extraId.zip64], [2, 8 * values.length], ...values.map((value) => [8, value] as const));
}

/** Each with its header. Bytes that make no field, such as padding, come last as one without an id. */
export function extraFields(extra: Buffer): { id?: number; bytes: Buffer }[] {
  const found: { id?: number; bytes: Buffer }[] = [];
  let at = 0;
  while (at + 4 <= extra.length) {
    const end = at + 4 + extra.readUInt16LE(at + 2);
    if (end > extra.length) break;
    found.push({ id: extra.readUInt16LE(at), bytes: extra.subarray(at, end) });
    at = end;
  }
  return at < extra.length ? [...found, { bytes: extra.subarray(at) }] : found;
}

export function endRecords(count: number, start: number, end: number, comment: Buffer): Buffer {
  const length = end - start;
  const shortCount = Math.min(count, max16);
  const plain = fields(
    [4, signature.end],
    [4, 0],
    [2, shortCount],
    [2, shortCount],
    [4, Math.min(length, max32)],
    [4, Math.min(start, max32)],
    [2, comment.length],
  );
  if (count < max16 && end < max32) return Buffer.concat([plain, comment]);
  return Buffer.concat([
    fields([4, signature.end64], [8, 44], [2, version.madeOnUnix], [2, version.zip64], [8, 0]),
    fields([8, count], [8, count], [8, length], [8, start]),
    fields([4, signature.locator], [4, 0], [8, end], [4, 1]),
    plain,
    comment,
  ]);
}
