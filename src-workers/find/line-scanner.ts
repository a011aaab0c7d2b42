// Finds the matching lines in text that is in the kernel's memory. ASCII lines, the bulk of most trees, are
// settled on their bytes. Any other line is decoded and matched as text, once a needle says that it may match.
import { isUtf8 } from 'node:buffer';
import { type Ranges, maxRanges } from '@shared/find/matcher';
import { clipSnippet } from '@shared/find/snippet';
import type { Encoding } from '@shared/text/encodings';
import { decode } from '../text/codec';
import { afterHole, decodeLine } from '../text/detect';
import type { HitWriter } from './hits';
import {
  type Wide,
  countLineEnds,
  countPlainLines,
  findLineEnd,
  findLineStart,
  findUnplain,
  memory,
} from './kernel';
import type { NeedleSet } from './needle-set';
import { wideOf } from './needles';
import type { Pattern } from './pattern';

const LF = 0x0a;
const CR = 0x0d;
const isWordByte = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/\w/.test(String.fromCharCode(byte))),
);

/** The code unit at `at`. */
export function unitAt(at: number, wide: Wide): number {
  return wide === 0 ? (memory[at] as number) : wide === 1 ? memory.readUInt16LE(at) : memory.readUInt16BE(at);
}

/** The start of the line after the one that ends at `lineEnd`. */
export function nextLineStart(lineEnd: number, to: number, wide: Wide): number {
  const unit = wide ? 2 : 1;
  const isPair =
    lineEnd + 2 * unit <= to && unitAt(lineEnd, wide) === CR && unitAt(lineEnd + unit, wide) === LF;
  return Math.min(to, lineEnd + (isPair ? 2 * unit : unit));
}

/** What a scan is for: every hit, the first, or only learning which terms occur. */
export type Goal = 'all' | 'first' | 'terms';

export class LineScanner {
  /** Line ends passed so far. */
  line = 0;
  /** Set once the goal is reached, and the rest need not be read. */
  isSatisfied = false;
  wide: Wide = 0;

  private encoding: Encoding = 'utf-8';
  private goal: Goal = 'all';
  /** Lines are counted lazily, up to this address. */
  private counted = 0;
  /** Turns an address into an offset from the start of the part. */
  private toOffset = 0;

  constructor(
    private readonly pattern: Pattern,
    private readonly hits: HitWriter,
    private readonly snippetLength: number,
  ) {}

  begin(encoding: Encoding, goal: Goal): void {
    this.encoding = encoding;
    this.wide = wideOf(encoding);
    this.goal = goal;
    this.line = 0;
    this.isSatisfied = false;
    this.pattern.termsFound = 0;
  }

  /**
   * Scans whole lines. `offset` is that of `from`, and no byte before `plainUntil` needs checking for being
   * ASCII. Unless `countsAll`, lines after the last hit go uncounted.
   */
  scanLines(from: number, to: number, offset: number, plainUntil: number, countsAll: boolean): void {
    this.counted = from;
    this.toOffset = offset - from;
    const firstLine = this.line;
    const plainLines = countsAll && !this.wide ? countPlainLines(from, to) : -1;
    if (this.wide) this.scanWide(from, to);
    else this.scanEightBit(from, to, plainLines < 0 ? plainUntil : to);
    if (plainLines >= 0) this.line = firstLine + plainLines;
    else if (countsAll) this.lineAt(to);
  }

  match(text: string, from = 0): Ranges {
    return this.pattern.match(text, from, this.goal === 'terms');
  }

  /** Decodes a line, or a window of one. `isValid` says that it is known to be UTF-8. */
  decode(from: number, to: number, isValid = false): string {
    if (isValid) return memory.toString('utf8', from, to);
    const bytes = memory.subarray(from, to);
    const { query, evidence } = this.pattern;
    return query.encoding ? decode(bytes, query.encoding) : decodeLine(bytes, this.encoding, evidence);
  }

  /** False when the needles rule out a match in this piece of a long line. */
  mayMatch(from: number, to: number): boolean {
    const needles = this.needlesFor(this.isValidUtf8(from, to));
    needles?.begin(to);
    return !needles || needles.find(from) < to;
  }

  /** Records a hit on the current line. */
  addHit(offset: number, text: string, ranges: Ranges): void {
    if (!this.wantsHit()) return;
    const snippet = clipSnippet(text, ranges, this.snippetLength);
    this.hits.addText(this.line, offset, snippet.text, snippet.ranges);
  }

  private isValidUtf8(from: number, to: number): boolean {
    return this.encoding === 'utf-8' && isUtf8(memory.subarray(from, to));
  }

  private needlesFor(isValidUtf8: boolean): NeedleSet | undefined {
    return this.pattern.textNeedles(this.encoding === 'utf-8' && !isValidUtf8 ? 'any 8-bit' : this.encoding);
  }

  private wantsHit(): boolean {
    const { goal, pattern } = this;
    if (goal === 'first' || (goal === 'terms' && pattern.conditions.isSettled(pattern.termsFound)))
      this.isSatisfied = true;
    return goal !== 'terms';
  }

  private lineAt(address: number): number {
    if (address > this.counted) this.line += countLineEnds(this.counted, address, this.wide);
    this.counted = address;
    return this.line;
  }

  private tryLine(start: number, text: string): void {
    const ranges = this.match(text);
    if (ranges.length === 0) return;
    this.lineAt(start);
    this.addHit(start + this.toOffset, text, ranges);
  }

  private scanWide(from: number, to: number): void {
    const { wide } = this;
    const needles = this.pattern.textNeedles(this.encoding);
    needles?.begin(to);
    for (let at = from; at < to && !this.isSatisfied;) {
      const found = needles ? needles.find(at) : at;
      if (found >= to) return;
      const unit = found - ((found - from) % 2);
      const start = findLineStart(at, unit, wide);
      const end = findLineEnd(start, to, wide);
      this.tryLine(start, this.decode(start, end));
      at = nextLineStart(end, to, wide);
    }
  }

  private scanEightBit(from: number, to: number, plainUntil: number): void {
    this.pattern.plainNeedles?.begin(to);
    let isValid: boolean | undefined;
    let needles: NeedleSet | undefined;
    for (let at = from; at < to && !this.isSatisfied;) {
      const unplain = findUnplain(Math.max(at, plainUntil), to);
      const start = unplain >= to ? to : findLineStart(at, unplain, 0);
      if (start > at) this.scanPlain(at, start);
      if (start === to || this.isSatisfied) return;

      if (isValid === undefined) {
        isValid = this.isValidUtf8(start, to);
        needles = this.needlesFor(isValid);
        needles?.begin(to);
      }
      const end = findLineEnd(unplain, to, 0);
      if (!needles || needles.find(start) < end)
        this.tryLine(start, afterHole(this.decode(start, end, isValid)));
      at = nextLineStart(end, to, 0);
    }
  }

  private scanPlain(from: number, to: number): void {
    const { plainNeedles, exactLength } = this.pattern;
    if (!plainNeedles) return this.tryEveryLine(from, to);
    for (let at = from; !this.isSatisfied;) {
      const found = exactLength ? this.findExact(plainNeedles, at, from, to) : plainNeedles.find(at);
      if (found >= to) return;
      const start = findLineStart(at, found, 0);
      const end = findLineEnd(start, to, 0);
      if (exactLength && end - start <= this.snippetLength) this.addExactHit(plainNeedles, found, start, end);
      else this.tryLine(start, memory.toString('latin1', start, end));
      at = nextLineStart(end, to, 0);
    }
  }

  /** The next match of the literal in the ASCII text from `first` to `to`, or an address past that. */
  private findExact(needles: NeedleSet, from: number, first: number, to: number): number {
    const { exactLength, query } = this.pattern;
    for (let found = needles.find(from); ; found = needles.find(found + 1)) {
      if (found >= to || !query.wholeWord) return found;
      const after = found + exactLength;
      const isInWord =
        (found > first && isWordByte[memory[found - 1] as number]) ||
        (after < to && isWordByte[memory[after] as number]);
      if (!isInWord) return found;
    }
  }

  private addExactHit(needles: NeedleSet, firstFound: number, start: number, end: number): void {
    const { hits, pattern } = this;
    pattern.termsFound = 1;
    if (!this.wantsHit()) return;
    for (let found = firstFound, count = 0; found < end && count < maxRanges; count++) {
      hits.addRange(found - start, found - start + pattern.exactLength);
      found = this.findExact(needles, found + pattern.exactLength, start, end);
    }
    hits.addAscii(this.lineAt(start), start + this.toOffset, memory, start, end);
  }

  private tryEveryLine(from: number, to: number): void {
    // Slices of one string are much cheaper than decoding each line.
    const text = memory.toString('latin1', from, to);
    for (let at = from; at < to && !this.isSatisfied;) {
      const end = findLineEnd(at, to, 0);
      this.tryLine(at, text.slice(at - from, end - from));
      at = nextLineStart(end, to, 0);
    }
  }
}
