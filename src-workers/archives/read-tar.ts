// Tar as v7, ustar, GNU and pax write it. The libraries for it lose names that are not UTF-8, and sparse files.
import { isUtf8 } from 'node:buffer';
import { type ChunkCursor, chunkBytes, chunksOf, failing } from './chunks';
import { type Chunks, type Entry, type Reading, tidyPath } from './entry';
import { damaged, unsupported } from './errors';
import { decodeName } from './names';
import { isTarHeader } from './recognise';

export const blockBytes = 512;
const maxExtensionBytes = 8 * 1024 * 1024;
const maxSparseNumbers = 2_000_000;

/** Records that add to the next header, by pax keyword. */
type Extensions = Map<string, Buffer>;

const kinds: Readonly<Record<string, Entry['kind']>> = {
  1: 'hard-link',
  2: 'link',
  3: 'special',
  4: 'special',
  5: 'folder',
  6: 'special',
  // A folder in an incremental backup.
  D: 'folder',
};

const padded = (position: number) => Math.ceil(position / blockBytes) * blockBytes;

function textAt(header: Buffer, start: number, length: number): Buffer {
  const field = header.subarray(start, start + length);
  const end = field.indexOf(0);
  return end < 0 ? field : field.subarray(0, end);
}

/** Octal, or base 256 where that does not fit. */
function numberAt(header: Buffer, start: number, length: number): number {
  if (header.readUInt8(start) & 0x80) return Number(header.readBigInt64BE(start + length - 8));
  return Number.parseInt(header.toString('latin1', start, start + length), 8) || 0;
}

function requireCount(value: number, limit = Number.MAX_SAFE_INTEGER): number {
  if (!Number.isInteger(value) || value < 0 || value > limit)
    throw damaged('a header has an impossible size');
  return value;
}

/** Each record is "LENGTH keyword=value\n". */
function addPaxRecords(records: Buffer, extensions: Extensions): void {
  for (let at = 0; at < records.length && records[at] !== 0;) {
    const space = records.indexOf(' ', at);
    const equals = records.indexOf('=', space);
    const end = at + Number(records.toString('latin1', at, space));
    if (space < 0 || equals < 0 || !(end > equals && end <= records.length))
      throw damaged('an extended header cannot be read');
    extensions.set(records.toString('latin1', space + 1, equals), records.subarray(equals + 1, end - 1));
    at = end;
  }
}

/** GNU's own format lists four pieces in the header, and the rest in blocks that follow it. */
async function gnuSparseMap(header: Buffer, cursor: ChunkCursor): Promise<number[]> {
  const map: number[] = [];
  for (let [block, start, end] = [header, 386, 482]; ; [start, end] = [0, 504]) {
    for (let at = start; at < end && block[at] !== 0; at += 12) map.push(numberAt(block, at, 12));
    requireCount(map.length, maxSparseNumbers);
    if (block[end] === 0) return map;
    block = await cursor.exactly(blockBytes);
  }
}

/** Pax puts the list before the data, one number a line, led by the count of pieces. */
async function paxSparseMap(cursor: ChunkCursor): Promise<number[]> {
  const numbers: number[] = [];
  const wanted = () => requireCount(1 + 2 * (numbers[0] ?? 0), maxSparseNumbers);
  for (let unfinished = ''; numbers.length < wanted();) {
    const lines = (unfinished + (await cursor.exactly(blockBytes)).toString('latin1')).split('\n');
    unfinished = lines.pop() ?? '';
    if (lines.length === 0) throw damaged('the map of a sparse file cannot be read');
    numbers.push(...lines.map(Number));
  }
  return numbers.slice(1, wanted());
}

async function* zeros(count: number): Chunks {
  for (let left = count; left > 0; left -= chunkBytes) yield Buffer.alloc(Math.min(left, chunkBytes));
}

/** `map` is the offset and length of each piece that is stored, up to `end` in the archive. */
async function* withHoles(cursor: ChunkCursor, map: number[], sizeBytes: number, end: number): Chunks {
  let position = 0;
  for (let index = 0; index + 1 < map.length; index += 2) {
    const offset = requireCount(map[index] ?? NaN, sizeBytes);
    const length = requireCount(map[index + 1] ?? NaN, Math.min(sizeBytes - offset, end - cursor.position));
    yield* zeros(requireCount(offset - position));
    yield* cursor.until(cursor.position + length);
    position = offset + length;
  }
  yield* zeros(sizeBytes - position);
}

function nameIn(header: Buffer): Buffer {
  const name = textAt(header, 0, 100);
  const hasPrefix = header.toString('latin1', 257, 263) === 'ustar\0' && header[345] !== 0;
  return hasPrefix ? Buffer.concat([textAt(header, 345, 155), Buffer.from('/'), name]) : name;
}

/** Gives the entry, and the position at which its data ends. */
async function entryOf(header: Buffer, extensions: Extensions, cursor: ChunkCursor, reading: Reading) {
  const { allowance, nameEncoding = 'utf-8' } = reading;
  const decode = (name: Buffer) => decodeName(name, isUtf8(name) ? 'utf-8' : nameEncoding);
  const extension = (keyword: string) => extensions.get(keyword)?.toString();
  const type = header.toString('latin1', 156, 157);
  const name = decode(extensions.get('GNU.sparse.name') ?? extensions.get('path') ?? nameIn(header));
  const target = extensions.get('linkpath') ?? textAt(header, 157, 100);
  const kind = kinds[type] ?? (name.endsWith('/') ? 'folder' : 'file');
  const storedBytes = type === '5' ? 0 : requireCount(Number(extension('size') ?? numberAt(header, 124, 12)));

  let map =
    type === 'S' ? await gnuSparseMap(header, cursor) : extension('GNU.sparse.map')?.split(',').map(Number);
  const end = cursor.position + storedBytes;
  if (extension('GNU.sparse.major') === '1') map = await paxSparseMap(cursor);
  const sparseBytes = extension('GNU.sparse.realsize') ?? extension('GNU.sparse.size');
  const sizeBytes = requireCount(
    type === 'S' ? numberAt(header, 483, 12) : Number(sparseBytes ?? storedBytes),
  );
  allowance.expect(sizeBytes);

  function content(): Chunks {
    if (kind !== 'file') return kind === 'link' ? chunksOf(target) : chunksOf();
    if (type === 'M') return failing(unsupported('a file that began in another volume'));
    if (map) return allowance.metered(withHoles(cursor, map, sizeBytes, end));
    return sparseBytes ? failing(unsupported('a sparse file in format 0.0')) : cursor.until(end);
  }
  const entry: Entry = {
    path: tidyPath(name),
    kind,
    sizeBytes: kind === 'file' ? sizeBytes : 0,
    modifiedMs: 1000 * (Number(extension('mtime')) || numberAt(header, 136, 12)),
    mode: numberAt(header, 100, 8) & 0o7777,
    sameAs: kind === 'hard-link' ? tidyPath(decode(target)) : undefined,
    content,
  };
  return { entry, end };
}

export async function* readTar(cursor: ChunkCursor, reading: Reading): AsyncGenerator<Entry> {
  let extensions: Extensions = new Map();
  let hasEnded = false;
  try {
    // Reading on past the closing blocks finds tars that were joined, and the checksum of a compressed one.
    for (let start = await cursor.look(blockBytes); start.length > 0; start = await cursor.look(blockBytes)) {
      if (!isTarHeader(start)) {
        if (!hasEnded && start.some((byte) => byte !== 0))
          throw damaged(start.length < blockBytes ? 'it ends too soon' : 'a header cannot be read');
        hasEnded = true;
        await cursor.some(blockBytes);
        continue;
      }
      hasEnded = false;
      reading.allowance.countEntry();
      const header = await cursor.exactly(blockBytes);
      const type = header.toString('latin1', 156, 157);
      let end: number;
      if ('xXgLKV'.includes(type)) {
        const data = await cursor.exactly(requireCount(numberAt(header, 124, 12), maxExtensionBytes));
        if (type === 'x' || type === 'X') addPaxRecords(data, extensions);
        if (type === 'L' || type === 'K')
          extensions.set(type === 'L' ? 'path' : 'linkpath', textAt(data, 0, data.length));
        end = cursor.position;
      } else {
        const found = await entryOf(header, extensions, cursor, reading);
        extensions = new Map();
        end = found.end;
        yield found.entry;
      }
      await cursor.skipTo(padded(end));
    }
  } finally {
    await cursor.close();
  }
}
