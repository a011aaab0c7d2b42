// Rar, cab and iso without compression, for which no packer can be counted on.
import { crc32 } from 'node:zlib';
import { fields } from '@workers/archives/packed-file';

type Files = Record<string, string>;

function rarBlock(type: number, flags: number, body = Buffer.alloc(0)) {
  const block = Buffer.concat([fields([1, type], [2, flags], [2, 7 + body.length]), body]);
  return Buffer.concat([fields([2, crc32(block) & 0xffff]), block]);
}

function rarEntry(name: string, whole: Buffer, piece: Buffer, flags: number) {
  const goesOn = flags & 2;
  const facts = fields(
    [4, piece.length],
    [4, whole.length],
    [1, 3],
    [4, crc32(goesOn ? piece : whole)],
    [4, 0x5a21_0000],
    [1, 20],
    [1, 0x30],
    [2, name.length],
    [4, 0o100644],
  );
  return Buffer.concat([rarBlock(0x74, 0x8000 | flags, Buffer.concat([facts, Buffer.from(name)])), piece]);
}

const rarVolume = (flags: number, entries: Buffer[], goesOn = false) =>
  Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    rarBlock(0x73, flags, Buffer.alloc(6)),
    ...entries,
    rarBlock(0x7b, Number(goesOn)),
  ]);

export const rarOf = (files: Files) =>
  rarVolume(
    0,
    Object.entries(files).map(([name, text]) => rarEntry(name, Buffer.from(text), Buffer.from(text), 0)),
  );

/** Two volumes, with the file cut in the middle. `isNumbered` is for the names a.part1.rar and a.part2.rar. */
export function splitRarOf(name: string, text: string, isNumbered: boolean) {
  const [whole, flags] = [Buffer.from(text), isNumbered ? 0x11 : 0x01];
  return [
    rarVolume(flags | 0x100, [rarEntry(name, whole, whole.subarray(0, whole.length / 2), 2)], true),
    rarVolume(flags, [rarEntry(name, whole, whole.subarray(whole.length / 2), 1)]),
  ];
}

/** A `checksum` of 0 is not checked. */
export function cabOf(files: Files, checksum = 0) {
  const data = Buffer.from(Object.values(files).join(''));
  let offset = 0;
  const list = Buffer.concat(
    Object.entries(files).flatMap(([name, { length }]) => [
      fields([4, length], [4, (offset += length) - length], [2, 0], [2, 0x5a21], [2, 0], [2, 0x20]),
      Buffer.from(`${name.replaceAll('/', '\\')}\0`),
    ]),
  );
  const dataStart = 44 + list.length;
  return Buffer.concat([
    Buffer.from('MSCF'),
    fields(
      [4, 0],
      [8, dataStart + 8 + data.length],
      [8, 44],
      [2, 0x103],
      [2, 1],
      [2, Object.keys(files).length],
      [2, 0],
      [4, 0],
    ),
    fields([4, dataStart], [2, 1], [2, 0]),
    list,
    fields([4, checksum], [2, data.length], [2, data.length]),
    data,
  ]);
}

const sectorBytes = 2048;
const bothOrders = (width: 2 | 4, value: number) =>
  Buffer.concat([fields([width, value]), fields([width, value]).reverse()]);

function isoRecord(name: string, sector: number, sizeBytes: number, flags: number) {
  const record = Buffer.alloc(34 + (name.length & ~1));
  Buffer.concat([
    fields([2, record.length]),
    bothOrders(4, sector),
    bothOrders(4, sizeBytes),
    Buffer.of(125, 1, 1, 0, 0, 0, 0, flags, 0, 0),
    bothOrders(2, 1),
    Buffer.of(name.length),
    Buffer.from(name),
  ]).copy(record);
  return record;
}

/** Each file fits in a sector, and lies at the top. */
export function isoOf(files: Files) {
  const entries = Object.entries(files);
  const image = Buffer.alloc((19 + entries.length) * sectorBytes);
  const put = (sector: number, at: number, bytes: Buffer) => bytes.copy(image, sector * sectorBytes + at);
  const top = (name: string) => isoRecord(name, 18, sectorBytes, 2);
  put(16, 0, Buffer.from('\x01CD001\x01'));
  put(16, 80, bothOrders(4, image.length / sectorBytes));
  put(16, 120, Buffer.concat([1, 1, sectorBytes].map((value) => bothOrders(2, value))));
  put(16, 156, top('\0'));
  put(17, 0, Buffer.from('\xffCD001\x01', 'latin1'));
  const records = entries.map(([name, text], index) =>
    isoRecord(`${name};1`, 19 + index, put(19 + index, 0, Buffer.from(text)), 0),
  );
  put(18, 0, Buffer.concat([top('\0'), top('\x01'), ...records]));
  return image;
}
