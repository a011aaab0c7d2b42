// A line as text that can be traced back to its bytes, whatever they are.
import { isAscii, isUtf8 } from 'node:buffer';
import { type Encoding, isUtf16 } from '@shared/text/encodings';
import { pathFromBytes, pathToBytes } from '../disk/lossless';
import { streamDecoder, decode, encode } from '../text/codec';

const strayByte = /[\udc80-\udcff]/u;

/** Unlike `encode`, it gives back the bytes that `SourceLine` could not read. */
export function bytesOf(text: string, encoding: Encoding): Buffer | undefined {
  if (encoding !== 'utf-8') return encode(text, encoding);
  return strayByte.test(text) ? pathToBytes(text) : Buffer.from(text);
}

/** Where each character starts, in an encoding whose characters differ in length. */
function startsIn(bytes: Buffer, encoding: Encoding): number[] {
  const starts: number[] = [];
  const next = streamDecoder(encoding);
  let start = 0;
  for (const [at, byte] of bytes.entries()) {
    const { length } = next(Buffer.of(byte));
    // Several come at once after a byte that began no character after all. They are one byte each.
    for (let index = 0; index < length; index++)
      starts.push(index === 0 ? start : Math.max(start, at + 1 - (length - index)));
    if (length > 0) start = at + 1;
  }
  return [...starts, start];
}

export class SourceLine {
  readonly text: string;
  private starts?: number[];
  private last = { index: 0, sizeBytes: 0 };

  /** `bytes` are without the line end, and lie at `offset` in the file. */
  constructor(
    readonly bytes: Buffer,
    readonly offset: number,
    readonly encoding: Encoding,
    readonly ending: string,
  ) {
    this.text = encoding === 'utf-8' ? pathFromBytes(bytes) : decode(bytes, encoding);
  }

  get isAscii(): boolean {
    return isAscii(this.bytes);
  }

  /** In the file. Asking in ascending order is fast. */
  offsetOf(index: number): number {
    const { bytes, text, encoding, offset } = this;
    if (isUtf16(encoding)) return offset + 2 * index;
    if (text.length === bytes.length) return offset + index;
    if (encoding !== 'utf-8')
      return offset + ((this.starts ??= startsIn(bytes, encoding))[index] ?? bytes.length);
    const from = index < this.last.index ? { index: 0, sizeBytes: 0 } : this.last;
    const passed = text.slice(from.index, index);
    const sizeBytes = strayByte.test(passed) ? pathToBytes(passed).length : Buffer.byteLength(passed);
    this.last = { index, sizeBytes: from.sizeBytes + sizeBytes };
    return offset + this.last.sizeBytes;
  }
}

/** Without the half of a UTF-8 character that a cut may have left at the end. */
export function wholeCharacters(bytes: Buffer): Buffer {
  const cut = [0, 1, 2, 3].find((count) => isUtf8(bytes.subarray(0, bytes.length - count))) ?? 0;
  return bytes.subarray(0, bytes.length - cut);
}
