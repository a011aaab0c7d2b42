// A document that is a zip of XML parts: Office Open XML, OpenDocument or EPUB.
import { posix } from 'node:path';
import { Readable, pipeline } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { maxUnpackedBytes } from '@shared/documents/limits';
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

function decoderFor(head: Buffer): { write(bytes: Buffer): string } {
  if (head[0] === 0xff || head[1] === 0) return iconv.getDecoder('utf-16le');
  if (head[0] === 0xfe || head[0] === 0) return iconv.getDecoder('utf-16be');
  const [, declared = ''] = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(head.toString('latin1', 0, 100)) ?? [];
  return iconv.getDecoder(iconv.encodingExists(declared) && !/^utf/i.test(declared) ? declared : 'utf-8');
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

  constructor(private readonly reading: Reading) {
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

  /** The parts of an Office document that `part` refers to; for '', those of the package itself. */
  async relationsOf(part: string): Promise<Relation[]> {
    const list = posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);
    const relations: Relation[] = [];
    if (!this.has(list)) return relations;
    await this.visit(list, {
      open: (name, attribute) => {
        if (name !== 'Relationship' || attribute('TargetMode') === 'External') return;
        const target = resolvePart(part, attribute('Target') ?? '');
        relations.push({ id: attribute('Id'), type: posix.basename(attribute('Type') ?? ''), part: target });
      },
    });
    return relations;
  }

  async mainPart(usualName: string): Promise<string> {
    return (await this.relationsOf('')).find(({ type }) => type === 'officeDocument')?.part ?? usualName;
  }

  /** For the end of reading: a document of pictures alone must not pass for one without the word. */
  refuseIfImageOnly(): void {
    const isPicture = (name: string) => /\.(png|jpe?g|gif|tiff?|bmp|webp|[ew]mf)$/.test(name);
    if (this.reading.output.isEmpty && this.names.some((name) => isPicture(name) && !/thumbnail/.test(name)))
      throw imageOnly();
  }

  private async *pieces(name: string): AsyncGenerator<string> {
    const part = this.parts.get(name.toLowerCase());
    if (!part) throw damaged(`${name} is missing`);
    if (part.isEncrypted) throw passwordProtected();
    if ((this.unpackedBytes += part.sizeBytes) > maxUnpackedBytes)
      throw tooLarge('what it unpacks to', maxUnpackedBytes);
    let decoder: ReturnType<typeof decoderFor> | undefined;
    let [sizeBytes, crc] = [0, 0];
    try {
      for await (const chunk of this.chunks(part)) {
        if ((sizeBytes += chunk.length) > part.sizeBytes) break;
        crc = crc32(chunk, crc);
        yield (decoder ??= decoderFor(chunk)).write(chunk);
        await this.reading.checkpoint();
      }
    } catch (error) {
      const isFromZlib = /^(Z_|ERR_BUFFER)/.test((error as NodeJS.ErrnoException).code ?? '');
      throw isFromZlib ? damaged(`${name} cannot be unpacked`) : error;
    }
    if (sizeBytes !== part.sizeBytes || crc !== part.crc) throw damaged(`${name} fails its checksum`);
  }

  private chunks(part: ZipPart): Iterable<Buffer> | AsyncIterable<Buffer> {
    const { source } = this.reading;
    const { name, method, packedBytes, sizeBytes } = part;
    const start = dataOffsetOf(source, part);
    function* packed() {
      for (let at = 0; at < packedBytes && start + at < source.sizeBytes; at += chunkBytes)
        yield source.read(start + at, Math.min(chunkBytes, packedBytes - at));
    }
    if (method === stored) return packed();
    if (method !== deflated) throw damaged(`${name} is packed in a way that documents do not use`);
    if (Math.max(sizeBytes, packedBytes) <= chunkBytes)
      return [inflateRawSync(source.read(start, packedBytes), { maxOutputLength: chunkBytes })];
    // A failure reaches whoever iterates over the last stream.
    return pipeline(Readable.from(packed()), createInflateRaw({ chunkSize: chunkBytes }), () => {});
  }
}
