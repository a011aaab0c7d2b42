// Adds a file that is no container to a sketch, in every way that a search could come to read it.
import { isAscii, isUtf8 } from 'node:buffer';
import { maxMarkupBytes } from '@shared/documents/limits';
import { defaultQuery } from '@shared/find/default-query';
import { isUtf16 } from '@shared/text/encodings';
import { type Markup, markupOf, visitPassages } from '../../documents/markup';
import { mayBeScan, pictureFormat } from '../../documents/pictures';
import { decode, streamDecoder } from '../../text/codec';
import { type Detection, type Evidence, decodeLine, detect } from '../../text/detect';
import { iso2022Of } from '../../text/iso-2022';
import { unreadReason } from '../containers/kinds';
import { tinyFileBytes } from '../file-searcher';
import { memory, textArea } from '../kernel';
import { flag } from './records';
import type { Sketch } from './sketch';
import { windowBytes } from './skeleton';

/** The most that `add` takes at once. */
export const chunkBytes = 256 * 1024;
/** A search cuts a longer line into windows, and may then read each in another encoding. */
const maxLineBytes = 4 * 1024 * 1024;
const binaryOverlapBytes = 2 * windowBytes;
const none = Buffer.alloc(0);

export class FileSketcher {
  private readonly detection: Detection;
  private readonly wide: ((bytes: Buffer) => string) | undefined;
  private readonly markup: Markup | undefined;
  private readonly source: Buffer[] = [];
  private sizeBytes = 0;
  /** An unfinished line, or the last bytes of a binary file's chunk. */
  private rest = none;

  /** `head` is the file's first chunk, which is still to be added. */
  constructor(
    private readonly sketch: Sketch,
    name: string,
    head: Buffer,
  ) {
    sketch.nextFile();
    const { encoding, isBinary } = (this.detection = detect(head, this.witness));
    this.wide = isUtf16(encoding) ? streamDecoder(encoding) : undefined;
    this.markup = isBinary ? undefined : markupOf(name);
    if (head.length <= tinyFileBytes) sketch.flags |= flag.tiny;
    if (pictureFormat(head, name)) sketch.flags |= flag.picture;
    if (isBinary && mayBeScan(head, name)) sketch.scans++;
    if (iso2022Of(head) || (isBinary && unreadReason(defaultQuery, name, head))) sketch.giveUp();
  }

  add(chunk: Buffer): void {
    const { sketch } = this;
    this.sizeBytes += chunk.length;
    if (this.markup && this.sizeBytes > maxMarkupBytes) return sketch.giveUp();
    if (this.markup) this.source.push(Buffer.from(chunk));
    if (this.wide) return sketch.addText(this.wide(chunk));
    const bytes = this.rest.length > 0 ? Buffer.concat([this.rest, chunk]) : chunk;
    if (this.detection.isBinary) {
      this.rest = Buffer.from(bytes.subarray(-binaryOverlapBytes));
      return sketch.addBinary(textArea, textArea + bytes.copy(memory, textArea));
    }
    let end = bytes.lastIndexOf(0x0a) + 1 || bytes.lastIndexOf(0x0d) + 1;
    if (bytes.length - end > maxLineBytes) {
      if (!isAscii(bytes)) return sketch.giveUp();
      end = bytes.length - chunkBytes;
    }
    this.addLines(bytes.subarray(0, end));
    this.rest = Buffer.from(bytes.subarray(end));
  }

  end(): void {
    const { sketch, markup } = this;
    const { isBinary, markBytes, encoding } = this.detection;
    if (isBinary || sketch.isGivenUp) return;
    this.addLines(this.rest);
    if (!markup) return;
    const source = decode(Buffer.concat(this.source).subarray(markBytes), encoding);
    visitPassages(markup, source, ({ text }) => sketch.addText(`\n${text}`));
  }

  /** Stands where a search has its word, and so is shown each reading that a word could speak for. */
  private readonly witness: Evidence = (text, sample) => {
    if (sample) this.sketch.addDoubt(sample);
    else this.sketch.addText(text);
    return 0;
  };

  private addLines(bytes: Buffer): void {
    const { sketch } = this;
    const { encoding } = this.detection;
    if (isAscii(bytes)) return sketch.addPlain(bytes);
    if (encoding === 'utf-8' && isUtf8(bytes)) return sketch.addText(bytes.toString());
    for (const { 0: line, index } of bytes.toString('latin1').matchAll(/[^\r\n]+/g)) {
      if (sketch.isGivenUp) return;
      sketch.addText(`${decodeLine(bytes.subarray(index, index + line.length), encoding, this.witness)}\n`);
    }
  }
}
