// The container of the old .doc, .xls and .ppt and of Outlook's .msg, in which Office also wraps a newer document
// that has a password. It loads no library and reads only what is asked for, because search threads use it to tell
// these apart.
import type { ByteSource } from './byte-source';
import { damaged } from './unreadable';

const headerBytes = 512;
const entryBytes = 128;
const miniSectorBytes = 64;
/** A shorter stream lies among others, in mini sectors. */
const ownSectorsFromBytes = 4096;
const tablesInHeader = 109;
/** Numbers from here up end a chain, or stand for no entry. */
const firstMark = 0xffff_fffa;

export const isCompound = (head: Buffer) => head.toString('hex', 0, 8) === 'd0cf11e0a1b11ae1';

interface Stream {
  readonly start: number;
  readonly sizeBytes: number;
}

const broken = () => damaged('its structure is broken');

function numberAt(table: Buffer, index: number): number {
  if (4 * index + 4 > table.length) throw broken();
  return table.readUInt32LE(4 * index);
}

export class CompoundFile {
  private readonly header: Buffer;
  private readonly sectorBytes: number;
  private readonly tables = new Map<number, Buffer>();
  private readonly miniStream: Stream;
  /** Only those at the top, since an embedded object brings the streams of another kind of document. */
  private readonly streams = new Map<string, Stream>();

  constructor(private readonly source: ByteSource) {
    this.header = source.read(0, headerBytes);
    if (this.header.length < headerBytes || !isCompound(this.header)) throw broken();
    this.sectorBytes = this.header.readUInt16LE(30) === 12 ? 4096 : 512;
    const directory = this.chain(this.header.readUInt32LE(48), Infinity);
    const entryAt = (index: number) => {
      if ((index + 1) * entryBytes > directory.length) throw broken();
      const entry = directory.subarray(index * entryBytes);
      return { entry, start: entry.readUInt32LE(116), sizeBytes: entry.readUInt32LE(120) };
    };
    const root = entryAt(0);
    this.miniStream = root;
    // A set is walked once however its members point at each other.
    const siblings = new Set([root.entry.readUInt32LE(76)]);
    for (const index of siblings) {
      if (index >= firstMark) continue;
      const { entry, ...stream } = entryAt(index);
      const [name = ''] = entry.toString('utf16le', 0, 64).split('\0', 1);
      this.streams.set(name.toLowerCase(), stream);
      siblings.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
    }
  }

  has(name: string): boolean {
    return this.streams.has(name.toLowerCase());
  }

  /** A stream, or its first `limitBytes`. Of a file that is cut short, as much as there is. */
  read(name: string, limitBytes = Infinity): Buffer {
    const stream = this.streams.get(name.toLowerCase());
    if (!stream) throw damaged(`its ${name} is missing`);
    const length = Math.min(stream.sizeBytes, limitBytes);
    if (stream.sizeBytes >= ownSectorsFromBytes) return this.chain(stream.start, length);
    const table = this.chain(this.header.readUInt32LE(60), Infinity);
    const all = this.chain(this.miniStream.start, this.miniStream.sizeBytes);
    const pieces: Buffer[] = [];
    for (let at = stream.start; pieces.length * miniSectorBytes < length; at = numberAt(table, at))
      pieces.push(all.subarray(at * miniSectorBytes, (at + 1) * miniSectorBytes));
    return Buffer.concat(pieces).subarray(0, length);
  }

  private sector(index: number): Buffer {
    return this.source.read((index + 1) * this.sectorBytes, this.sectorBytes);
  }

  private chain(start: number, limitBytes: number): Buffer {
    const sectors = new Map<number, Buffer>();
    for (
      let at = start;
      at < firstMark && sectors.size * this.sectorBytes < limitBytes;
      at = this.after(at)
    ) {
      if (sectors.has(at)) throw broken();
      const sector = this.sector(at);
      sectors.set(at, sector);
      if (sector.length < this.sectorBytes) break;
    }
    return Buffer.concat([...sectors.values()]).subarray(0, limitBytes);
  }

  private after(sector: number): number {
    const perTable = this.sectorBytes / 4;
    const index = Math.floor(sector / perTable);
    const table = this.tables.get(index) ?? this.sector(this.placeOfTable(index));
    this.tables.set(index, table);
    return numberAt(table, sector % perTable);
  }

  /** The header lists the first tables, and a chain of sectors the rest, each ending with the number of the next. */
  private placeOfTable(index: number): number {
    if (index < tablesInHeader) return this.header.readUInt32LE(76 + 4 * index);
    const perList = this.sectorBytes / 4 - 1;
    let list = this.sector(this.header.readUInt32LE(68));
    let rest = index - tablesInHeader;
    for (; rest >= perList; rest -= perList) list = this.sector(numberAt(list, perList));
    return numberAt(list, rest);
  }
}
