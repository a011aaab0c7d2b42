// The record of one file, or of one document or archive with all that is in it, while it is being made.
import { foldAscii, keepAsciiRuns, markGrams, memory, sketchArea } from '../kernel';
import { type Key, flag, piece, pieceOf, record } from './records';
import { skeletonOf, windowBytes } from './skeleton';

const blockBytes = 65_536;
const bitsArea = sketchArea + 2 * blockBytes;
/** A record is about 4% of its text. Past either limit the file is read by every search. */
const maxRecordBytes = 64_000_000;
const maxDoubts = 200;
/** A few of them are worth keeping for any file. */
const doubtsPerFile = 8;
const textSliceLength = 1_000_000;

/** Only one can be in the making on a thread at a time, since they share the kernel's memory. */
export class Sketch {
  flags = 0;
  scans = 0;

  private pieces: Buffer[] = [];
  private sizeBytes = 0;
  private kind: number = piece.text;
  private filled = 0;
  private lastDoubt: Uint8Array | undefined;
  private doubtsLeft = maxDoubts;

  get isGivenUp(): boolean {
    return (this.flags & flag.alwaysRead) !== 0;
  }

  giveUp(): void {
    this.flags |= flag.alwaysRead;
    this.pieces = [];
  }

  /** Call before each file of an archive. */
  nextFile(): void {
    this.doubtsLeft += doubtsPerFile;
  }

  /** For ASCII, or a skeleton. It goes on from the text before. */
  addPlain(bytes: Uint8Array, kind: number = piece.text): void {
    if (kind !== this.kind) this.endBlock();
    this.kind = kind;
    for (let at = 0; at < bytes.length;) {
      if (this.filled === blockBytes) {
        this.endBlock();
        memory.copyWithin(sketchArea, sketchArea + blockBytes - windowBytes, sketchArea + blockBytes);
        this.filled = windowBytes;
      }
      const part = bytes.subarray(at, at + blockBytes - this.filled);
      memory.set(part, sketchArea + this.filled);
      this.filled += part.length;
      at += part.length;
    }
  }

  addText(text: string): void {
    for (let at = 0; at < text.length;) {
      const splitsPair = (text.codePointAt(at + textSliceLength - 1) ?? 0) > 0xffff;
      this.addPlain(skeletonOf(text.slice(at, (at += textSliceLength + Number(splitsPair)))));
    }
  }

  /** The bytes from `from` to `to` in the kernel's memory are used up. */
  addBinary(from: number, to: number): void {
    this.addPlain(memory.subarray(from, keepAsciiRuns(from, to)), piece.binary);
  }

  addDoubt(bytes: Uint8Array): void {
    if (bytes === this.lastDoubt) return;
    this.lastDoubt = bytes;
    if (this.doubtsLeft-- > 0) this.keep(pieceOf(piece.doubt, bytes));
    else this.giveUp();
  }

  finish(key: Key): Buffer {
    this.endBlock();
    return record(key, this.flags, this.scans, this.pieces);
  }

  private endBlock(): void {
    const end = sketchArea + this.filled;
    if (end === sketchArea) return;
    foldAscii(sketchArea, end);
    this.keep(pieceOf(this.kind, memory.subarray(bitsArea, bitsArea + markGrams(sketchArea, end, bitsArea))));
    this.filled = 0;
  }

  private keep(bytes: Buffer): void {
    if ((this.sizeBytes += bytes.length) > maxRecordBytes) this.giveUp();
    if (!this.isGivenUp) this.pieces.push(bytes);
  }
}
