// GNU's form of tar, which takes names of any length and any bytes, and sizes and dates of any value.
import { chunkBytes } from './chunks';
import {
  type ArchiveWriter,
  type Packed,
  deflateBlock,
  fields,
  startDeflation,
  writeAt,
} from './packed-file';
import { tarBlockBytes as blockBytes, tarChecksum } from './recognise';

const nameFieldBytes = 100;
/** Deflate, no name or time, made on Unix. */
const gzipHeader = Buffer.from('1f8b0800000000000003', 'hex');
const types = { file: '0', 'hard-link': '1', link: '2', folder: '5', longName: 'L', longTarget: 'K' };

const paddingAfter = (length: number) => Buffer.alloc((blockBytes - (length % blockBytes)) % blockBytes);

/** Octal, or base 256 where that does not fit. */
function putNumber(header: Buffer, start: number, length: number, value: number): void {
  if (value >= 0 && value < 8 ** (length - 1)) {
    header.write(value.toString(8).padStart(length - 1, '0'), start);
    return;
  }
  header.fill(value < 0 ? 0xff : 0, start, start + length).writeBigInt64BE(BigInt(value), start + length - 8);
  header.writeUInt8(value < 0 ? 0xff : 0x80, start);
}

function headerOf(entry: Packed, type: string, sizeBytes: number, target?: Buffer): Buffer {
  const header = Buffer.alloc(blockBytes);
  entry.name.copy(header, 0, 0, nameFieldBytes);
  putNumber(header, 100, 8, entry.mode & 0o7777);
  putNumber(header, 108, 8, entry.uid);
  putNumber(header, 116, 8, entry.gid);
  putNumber(header, 124, 12, sizeBytes);
  putNumber(header, 136, 12, Math.floor(entry.modifiedMs / 1000));
  header.write(type, 156);
  target?.copy(header, 157, 0, nameFieldBytes);
  header.write('ustar  ', 257);
  header.write(`${tarChecksum(header).toString(8).padStart(6, '0')}\0 `, 148);
  return header;
}

function* longText(entry: Packed, type: string, text?: Buffer): Generator<Buffer> {
  if (!text || text.length < nameFieldBytes) return;
  yield headerOf({ ...entry, name: Buffer.from('././@LongLink') }, type, text.length + 1);
  yield Buffer.concat([text, Buffer.of(0), paddingAfter(text.length + 1)]);
}

function* blocksOf(
  entry: Packed,
  content: Iterable<Buffer>,
  firstName: Buffer | undefined,
): Generator<Buffer> {
  const target = firstName ?? (entry.kind === 'link' ? Buffer.concat([...content]) : undefined);
  const sizeBytes = target ? 0 : entry.sizeBytes;
  yield* longText(entry, types.longName, entry.name);
  yield* longText(entry, types.longTarget, target);
  yield headerOf(entry, types[firstName ? 'hard-link' : entry.kind], sizeBytes, target);
  if (target) return;
  yield* content;
  yield paddingAfter(sizeBytes);
}

export class TarGzWriter implements ArchiveWriter {
  private stream = startDeflation(gzipHeader.length);
  /** Small files are deflated together. */
  private waiting: Buffer[] = [];
  private waitingBytes = 0;
  private readonly firstNames = new Map<string | undefined, Buffer>();

  constructor(private readonly descriptor: number) {}

  add(entry: Packed, content: Iterable<Buffer>): void {
    const { stream, waiting, waitingBytes } = this;
    const waitingCount = waiting.length;
    const firstName = this.firstNames.get(entry.identity);
    try {
      for (const block of blocksOf(entry, content, firstName)) {
        this.waiting.push(block);
        this.waitingBytes += block.length;
        if (this.waitingBytes < chunkBytes) continue;
        this.stream = deflateBlock(this.descriptor, this.stream, Buffer.concat(this.waiting), false);
        [this.waiting, this.waitingBytes] = [[], 0];
      }
    } catch (error) {
      [this.stream, this.waiting, this.waitingBytes] = [stream, waiting.slice(0, waitingCount), waitingBytes];
      throw error;
    }
    if (entry.identity !== undefined && !firstName) this.firstNames.set(entry.identity, entry.name);
  }

  finish(): number {
    const rest = Buffer.concat([...this.waiting, Buffer.alloc(2 * blockBytes)]);
    const { position, checksum, sizeBytes } = deflateBlock(this.descriptor, this.stream, rest, true);
    writeAt(this.descriptor, gzipHeader, 0);
    return writeAt(this.descriptor, fields([4, checksum], [4, sizeBytes % 2 ** 32]), position);
  }
}
