// A file that is open for a replace: its bytes, the encoding of each line, and whether that can be relied on.
import { isAscii, isUtf8 } from 'node:buffer';
import { UserError } from '@shared/failure';
import { type Encoding, detectedEncodings, encodingLabels, isUtf16 } from '@shared/text/encodings';
import { fs } from '../disk/fs';
import { decode, encode, markLength } from '../text/codec';
import { type Evidence, decodeLine, detect, detectionBytes } from '../text/detect';
import { likelihoods } from '../text/likelihood';
import { type SourceLine, bytesOf, wholeCharacters } from './source-line';

/** The file is left as it is, for a reason that trying again would not remove. */
export class LeftAloneError extends UserError {
  constructor(why: string) {
    super('other', `It was left alone: ${why}.`);
  }
}

export const changedSince = () => new LeftAloneError('it has changed since it was searched');

const uncertain = (...encodings: Encoding[]) =>
  new LeftAloneError(
    `it could be in ${encodings.map((name) => encodingLabels[name]).join(' or ')}, and that matters here. Choose its encoding`,
  );

const legacyEncodings = detectedEncodings.filter((name) => name !== 'utf-8' && !isUtf16(name));
/** Another reading is a rival if it is nearly as likely. Any is, where there are fewer letters to go by than this. */
const rivalShare = 0.9;
const tellingBytes = 4;
/** A match of this length that has a letter beyond ASCII rules out the readings that do not hold it. */
const tellingLength = 3;
const sampleBytes = 4096;

// oxlint-disable-next-line no-control-regex
const isPlain = (text: string) => /^[\0-\x7f]*$/.test(text);

function rivalsOf(bytes: Buffer, encoding: Encoding): Encoding[] {
  const lines = bytes.toString('latin1').match(/^.*[\x80-\xff].*$/gm) ?? [];
  const sample = Buffer.from(lines.join('\n'), 'latin1').subarray(0, sampleBytes);
  const [own = 0, ...others] = likelihoods(sample, [encoding, ...legacyEncodings]);
  const least = sample.filter((byte) => byte > 0x7f).length < tellingBytes ? 0 : rivalShare * own;
  const reading = decode(sample, encoding);
  const rivals = legacyEncodings.filter(
    (name, index) => (others[index] ?? -1) >= least && decode(sample, name) !== reading,
  );
  const [valid = 0, invalid = 0] = [/[\x80-\ufffc]/g, /\ufffd/g].map(
    (kind) => sample.toString().match(kind)?.length,
  );
  return 2 * valid >= invalid ? [...rivals, 'utf-8'] : rivals;
}

export class SourceFile {
  readonly markBytes: number;
  private readonly rivals = new Map<Encoding, Encoding[]>();
  private later?: Encoding;
  private last?: { text: string; encoding: Encoding; bytes?: Buffer };

  /** With `isGiven`, the user has named the encoding. */
  constructor(
    private readonly descriptor: number,
    readonly sizeBytes: number,
    readonly encoding: Encoding,
    private readonly isGiven: boolean,
    private readonly evidence?: Evidence,
  ) {
    this.markBytes = markLength(this.read(0, 4), encoding);
  }

  read(offset: number, mostBytes: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.min(mostBytes, this.sizeBytes - offset));
    for (let filled = 0; filled < bytes.length;) {
      const count = fs.readSync(this.descriptor, bytes, filled, bytes.length - filled, offset + filled);
      if (count === 0) throw changedSince();
      filled += count;
    }
    return bytes;
  }

  /** As a search reads it: a line may have been pasted in from a file in another encoding. */
  encodingOf(line: Buffer): Encoding {
    const { encoding, evidence } = this;
    if (this.isGiven || isUtf16(encoding) || isAscii(line)) return encoding;
    if (decodeLine(line, encoding, evidence) === decode(line, 'utf-8')) return 'utf-8';
    const own = encoding === 'utf-8' ? detect(line, evidence).encoding : encoding;
    return isUtf16(own) ? encoding : own;
  }

  /** The bytes for `text` in the place of `old`, which starts at `offset` in `line`. Throws a LeftAloneError. */
  bytesFor(text: string, old: string, line: SourceLine, offset: number): Buffer {
    if (this.last?.text !== text || this.last.encoding !== line.encoding)
      this.last = { text, encoding: line.encoding, bytes: bytesOf(text, line.encoding) };
    const { bytes } = this.last;
    const followsLetter = (line.bytes[offset - line.offset - 1] ?? 0) > 0x7f;
    const isSure =
      this.isGiven || isUtf16(line.encoding) || (isPlain(text) && isPlain(old) && !followsLetter);
    if (!isSure) this.requireCertainty(text, old, line, offset);
    if (bytes) return bytes;
    const letter = Array.from(text).find((one) => !bytesOf(one, line.encoding)) ?? text;
    throw new LeftAloneError(`its encoding, ${encodingLabels[line.encoding]}, has no “${letter}”`);
  }

  private requireCertainty(text: string, old: string, line: SourceLine, offset: number): void {
    const { encoding } = line;
    if (encoding === 'utf-8') {
      const other = line.isAscii && this.markBytes === 0 ? (this.later ??= this.laterEncoding()) : encoding;
      if (other !== encoding) throw uncertain(encoding, other);
      return;
    }
    const isPasted = encoding !== this.encoding;
    const rivals =
      (isPasted ? undefined : this.rivals.get(encoding)) ??
      rivalsOf(isPasted ? line.bytes : this.read(0, detectionBytes), encoding);
    if (!isPasted) this.rivals.set(encoding, rivals);
    const [first = ''] = old.split('\n');
    const start = offset - line.offset;
    const matched = line.bytes.subarray(
      Math.max(0, start - sampleBytes),
      start + (encode(first, encoding)?.length ?? 0),
    );
    const isTelling = !isPlain(first) && first.length >= tellingLength;
    const bytes = bytesOf(text, encoding);
    const rival = rivals.find((other) =>
      decode(matched, other).endsWith(first) ? bytes && !bytesOf(text, other)?.equals(bytes) : !isTelling,
    );
    if (rival) throw uncertain(encoding, rival);
  }

  /** A file is judged by its start, which may be plain ASCII whatever follows. */
  private laterEncoding(): Encoding {
    for (let offset = 0; offset < this.sizeBytes;) {
      const read = this.read(offset, detectionBytes);
      const bytes = offset + read.length < this.sizeBytes ? wholeCharacters(read) : read;
      const found = isUtf8(bytes) ? 'utf-8' : detect(bytes).encoding;
      if (found !== 'utf-8') return found;
      offset += bytes.length;
    }
    return 'utf-8';
  }
}
