// A document that is a zip of XML parts: Office Open XML, OpenDocument or EPUB.
import { posix } from 'node:path';
import { Readable, pipeline } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { maxUnpackedBytes } from '@shared/documents/limits';
import { xmlDecoder } from '../text/decode-text';
import { checkTextLength } from './extracted-text';
import type { Reading } from './format';
import { damaged, imageOnly, passwordProtected, tooLarge } from './unreadable';
import { type XmlVisitor, xmlParser } from './xml';
import { type ZipPart, dataOffsetOf, listParts } from './zip-parts';

const chunkBytes = 1024 * 1024;
const stored = 0;
const deflated = 8;

export interface Relation {
  readonly id: string | undefined;
  /** The last word of the type's address, such as "footnotes". */
  readonly type: string;
  readonly part: string;
}

/** A reading that names each part that it needs in turn, so that it can be given them in pieces or at once. */
export type Visits<Result> = Generator<[part: string, visitor: XmlVisitor], Result, void>;

function requireWhole(part: ZipPart, sizeBytes: number, crc: number): void {
  if (sizeBytes !== part.sizeBytes || crc !== part.crc) throw damaged(`${part.name} fails its checksum`);
}

/** The part that a link in `from` leads to. */
export function resolvePart(from: string, link: string): string {
  const decoded = link.replace(/(%[\da-f]{2})+/gi, (code) =>
    Buffer.from(code.replaceAll('%', ''), 'hex').toString(),
  );
  return posix.resolve('/', posix.dirname(from), decoded).slice(1);
}

export class Package {
  private readonly parts: Map<string, ZipPart>;
  private unpackedBytes = 0;

  constructor(private readonly reading: Pick<Reading, 'source'> & Partial<Reading>) {
    this.parts = listParts(reading.source);
  }

  get names(): string[] {
    return [...this.parts.keys()];
  }

  has(name: string): boolean {
    return this.parts.has(name.toLowerCase());
  }

  async visit(name: string, visitor: XmlVisitor): Promise<void> {
    const parser = xmlParser(name, visitor);
    for await (const piece of this.pieces(name)) parser.write(piece);
    parser.end();
  }

  async text(name: string): Promise<string> {
    let text = '';
    for await (const piece of this.pieces(name)) checkTextLength((text += piece).length);
    return text;
  }

  bytes(name: string): Buffer {
    const part = this.open(name);
    const { source } = this.reading;
    const packed = source.read(dataOffsetOf(source, part), part.packedBytes);
    let bytes = packed;
    try {
      if (part.method === deflated) bytes = inflateRawSync(packed, { maxOutputLength: part.sizeBytes || 1 });
    } catch {
      throw damaged(`${name} cannot be unpacked`);
    }
    requireWhole(part, bytes.length, bytes.length > 0 ? crc32(bytes) : 0);
    return bytes;
  }

  /** Like `visit`, at once and in memory. */
  visitWhole(name: string, visitor: XmlVisitor): void {
    const bytes = this.bytes(name);
    const [parser, decoder] = [xmlParser(name, visitor), xmlDecoder(bytes)];
    for (let at = 0; at < bytes.length; at += chunkBytes)
      parser.write(decoder.write(bytes.subarray(at, at + chunkBytes)));
    parser.end();
  }

  sizeOf(name: string): number {
    return this.parts.get(name.toLowerCase())?.sizeBytes ?? 0;
  }

  async follow<T>(visits: Visits<T>): Promise<T> {
    for (let step = visits.next(); ; step = visits.next()) {
      if (step.done) return step.value;
      await this.visit(...step.value);
    }
  }

  /** The parts of an Office document that `part` refers to; for '', those of the package itself. */
  *readRelations(part: string): Visits<Relation[]> {
    const list = posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
    const relations: Relation[] = [];
    const open: XmlVisitor['open'] = (name, attribute) => {
      if (name !== 'Relationship' || attribute('TargetMode') === 'External') return;
      const target = resolvePart(part, attribute('Target') ?? '');
      relations.push({ id: attribute('Id'), type: posix.basename(attribute('Type') ?? ''), part: target });
    };
    if (this.has(list)) yield [list, { open }];
    return relations;
  }

  *readMainPart(usualName: string): Visits<string> {
    return (yield* this.readRelations('')).find(({ type }) => type === 'officeDocument')?.part ?? usualName;
  }

  relationsOf(part: string): Promise<Relation[]> {
    return this.follow(this.readRelations(part));
  }

  mainPart(usualName: string): Promise<string> {
    return this.follow(this.readMainPart(usualName));
  }

  /** For the end of reading: a document of pictures alone must not pass for one without the word. */
  refuseIfImageOnly(): void {
    const isPicture = (name: string) => /\.(png|jpe?g|gif|tiff?|bmp|webp|[ew]mf)$/.test(name);
    if (this.reading.output?.isEmpty && this.names.some((name) => isPicture(name) && !/thumbnail/.test(name)))
      throw imageOnly();
  }

  private open(name: string): ZipPart {
    const part = this.parts.get(name.toLowerCase());
    if (!part) throw damaged(`${name} is missing`);
    if (part.isEncrypted) throw passwordProtected();
    if ((this.unpackedBytes += part.sizeBytes) > maxUnpackedBytes)
      throw tooLarge('what it unpacks to', maxUnpackedBytes);
    if (part.method !== stored && part.method !== deflated)
      throw damaged(`${name} is packed in a way that documents do not use`);
    return part;
  }

  private async *pieces(name: string): AsyncGenerator<string> {
    const part = this.open(name);
    let decoder: ReturnType<typeof xmlDecoder> | undefined;
    let [sizeBytes, crc] = [0, 0];
    try {
      for await (const chunk of this.chunks(part)) {
        if ((sizeBytes += chunk.length) > part.sizeBytes) break;
        crc = crc32(chunk, crc);
        yield (decoder ??= xmlDecoder(chunk)).write(chunk);
        await this.reading.checkpoint?.();
      }
    } catch (error) {
      const isFromZlib = /^(Z_|ERR_BUFFER)/.test((error as NodeJS.ErrnoException).code ?? '');
      throw isFromZlib ? damaged(`${name} cannot be unpacked`) : error;
    }
    requireWhole(part, sizeBytes, crc);
  }

  private chunks(part: ZipPart): Iterable<Buffer> | AsyncIterable<Buffer> {
    const { source } = this.reading;
    const { method, packedBytes, sizeBytes } = part;
    const start = dataOffsetOf(source, part);
    function* packed() {
      for (let at = 0; at < packedBytes && start + at < source.sizeBytes; at += chunkBytes)
        yield source.read(start + at, Math.min(chunkBytes, packedBytes - at));
    }
    if (method === stored) return packed();
    if (Math.max(sizeBytes, packedBytes) <= chunkBytes)
      return [inflateRawSync(source.read(start, packedBytes), { maxOutputLength: chunkBytes })];
    // A failure reaches whoever iterates over the last stream.
    return pipeline(Readable.from(packed()), createInflateRaw({ chunkSize: chunkBytes }), () => {});
  }
}
