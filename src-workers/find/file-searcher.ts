// Searches one file, or one part of a large one, chunk by chunk. A line belongs to the part in which it starts.
import { JobControl } from '@shared/jobs/control';
import { isUtf16 } from '@shared/text/encodings';
import { markLength } from '../text/codec';
import { type Detection, detect, detectionBytes } from '../text/detect';
import { binaryOverlapBytes, scanBinary } from './binary-scanner';
import { ChunkReader } from './chunk-reader';
import { HitWriter } from './hits';
import { countLineEnds, findLineEnd, findLineStart, findUnplain, memory, textArea } from './kernel';
import { type Goal, LineScanner, nextLineStart, unitAt } from './line-scanner';
import { Pattern } from './pattern';
import type { SearchPlan } from './tasks';

const CR = 0x0d;
const plainText: Detection = { encoding: 'utf-8', markBytes: 0, isBinary: false };
/** A file this small may be valid UTF-8 by chance. */
const tinyFileBytes = 256;
/** The first characters of a window may be half of one, and would look like the start of a line. */
const windowGuardLength = 8;

export class FileSearcher {
  readonly hits = new HitWriter();
  readonly pattern: Pattern;
  readonly reader: ChunkReader;
  readonly lines: LineScanner;

  private readonly chunkBytes: number;
  /** What `open` learnt: the text up to this address is ASCII. */
  private plainUntil = 0;

  constructor(private readonly plan: SearchPlan) {
    this.pattern = new Pattern(plan.query);
    this.reader = new ChunkReader(new JobControl(plan.control));
    this.lines = new LineScanner(this.pattern, this.hits, plan.tuning.snippetLength);
    this.chunkBytes = plan.tuning.chunkBytes + (plan.tuning.chunkBytes % 2);
  }

  /** Reads the start of a file and works out what it is. */
  open(descriptor: number): Detection {
    const { reader, pattern } = this;
    reader.begin(descriptor, 0);
    reader.read(Math.max(this.chunkBytes, detectionBytes));
    this.plainUntil = findUnplain(textArea, reader.end);
    const { encoding } = pattern.query;
    const mayBeDisguised = reader.end - textArea <= tinyFileBytes && pattern.mayBeDisguisedIn(memory, textArea, reader.end);
    if (this.plainUntil === reader.end && !encoding && !mayBeDisguised) return plainText;

    const head = memory.subarray(textArea, reader.end);
    if (!encoding) return detect(head, pattern.evidence, mayBeDisguised);
    return { encoding, markBytes: markLength(head, encoding), isBinary: !isUtf16(encoding) && head.subarray(0, detectionBytes).includes(0) };
  }

  /** Searches the file that `open` has just started on, from the bytes that it read. */
  searchOpened(detection: Detection, goal: Goal): void {
    this.lines.begin(detection.encoding, goal);
    if (detection.isBinary) this.searchBinary(0, Infinity, goal);
    else this.searchLines(textArea + detection.markBytes, 0, Infinity);
  }

  /** Searches the lines that start from the offset `start` up to `end`, and counts them all. */
  searchPart(descriptor: number, detection: Detection, goal: Goal, start: number, end: number): void {
    const { reader, lines } = this;
    lines.begin(detection.encoding, goal);
    this.plainUntil = 0;
    if (detection.isBinary) {
      reader.begin(descriptor, Math.max(0, start - binaryOverlapBytes(this.pattern)));
      reader.read(start - reader.offset + this.chunkBytes);
      this.searchBinary(start, end, goal);
      return;
    }
    const isFirst = start === 0;
    reader.begin(descriptor, isFirst ? detection.markBytes : start - (lines.wide ? 2 : 1));
    reader.read(this.chunkBytes);
    const from = isFirst ? textArea : this.skipLine(end);
    if (from !== undefined) this.searchLines(from, start, end);
  }

  /** Reads past the next line end and returns the address after it, unless that is beyond the offset `limit`. */
  private skipLine(limit: number): number | undefined {
    const { reader } = this;
    const { wide } = this.lines;
    for (;;) {
      const lineEnd = findLineEnd(textArea, reader.end, wide);
      const isFound = lineEnd < reader.end;
      reader.keepFrom(lineEnd);
      if (reader.offset >= limit || (!isFound && reader.isAtEnd)) return undefined;
      reader.read(this.chunkBytes);
      if (isFound) return nextLineStart(textArea, reader.end, wide);
    }
  }

  private searchLines(firstAddress: number, start: number, end: number): void {
    const { reader, lines } = this;
    const { wide } = lines;
    const unit = wide ? 2 : 1;
    let from = firstAddress;
    /** No line ends between `from` and here, which keeps a long line from being scanned again and again. */
    let searched = from;

    for (;;) {
      const offset = reader.offset + from - textArea;
      if (offset >= end) return;
      // A CR at the very end may be half of a CRLF.
      const complete = !reader.isAtEnd && reader.end > from && unitAt(reader.end - unit, wide) === CR ? reader.end - unit : reader.end;
      let to = reader.isAtEnd ? reader.end : findLineStart(searched, complete, wide);
      if (to === searched && !reader.isAtEnd) to = from;
      const lastOwned = textArea + (end - unit - reader.offset);
      if (lastOwned < to) to = nextLineStart(findLineEnd(lastOwned, to, wide), to, wide);

      if (to > from) lines.scanLines(from, to, offset - start, this.plainUntil, !reader.isAtEnd || end !== Infinity);
      this.plainUntil = 0;
      if (reader.isAtEnd || lines.isSatisfied || to > lastOwned) return;

      reader.keepFrom(to);
      from = textArea;
      searched = textArea + (complete - to);
      if (searched - textArea < this.plan.tuning.windowBytes) reader.read(this.chunkBytes);
      else {
        const next = this.searchLongLine(start);
        if (next === undefined || lines.isSatisfied) return;
        from = searched = next;
      }
    }
  }

  /** Searches the line at the front of the text area in overlapping windows, and returns the address of the next. */
  private searchLongLine(start: number): number | undefined {
    const { reader, lines, pattern } = this;
    const { windowBytes } = this.plan.tuning;
    const overlapBytes = Math.min(65_536, windowBytes >> 2) & ~1;
    const offset = reader.offset - start;
    let isReported = false;
    for (let isFirst = true; !isReported || pattern.termsFound !== pattern.allTerms; isFirst = false) {
      while (reader.end - textArea < windowBytes && !reader.isAtEnd) reader.read(this.chunkBytes);
      const lineEnd = findLineEnd(textArea, reader.end, lines.wide);
      const isLast = lineEnd < reader.end || reader.isAtEnd;
      const text = lines.decode(textArea, lineEnd);
      const termsBefore = pattern.termsFound;
      const ranges = pattern.match(text, isFirst ? 0 : windowGuardLength);
      // A match that touches the cut may owe something to it; the next window holds it whole, if it is short.
      const isDoubtful = !isLast && (ranges[1] ?? 0) > text.length - windowGuardLength && (ranges[0] ?? 0) > text.length - overlapBytes / 8;
      if (isDoubtful) pattern.termsFound = termsBefore;
      else if (ranges.length > 0 && !isReported) {
        lines.addHit(offset, text, ranges);
        isReported = true;
      }
      if (isLast) break;
      reader.keepFrom(reader.end - overlapBytes);
    }
    lines.line++;
    return this.skipLine(Infinity);
  }

  private searchBinary(start: number, end: number, goal: Goal): void {
    const { reader, lines, pattern } = this;
    const overlapBytes = binaryOverlapBytes(pattern);
    for (let from = textArea + start - reader.offset; ; reader.read(this.chunkBytes)) {
      const partEnd = textArea + (end - reader.offset);
      const to = Math.min(partEnd, reader.isAtEnd ? reader.end : reader.end - overlapBytes);
      if (to > from) {
        const found = scanBinary(pattern, from, to, textArea, reader.end, goal === 'terms');
        lines.line += countLineEnds(from, found < 0 ? to : found, 0);
        if (found >= 0) return lines.addHit(reader.offset + found - textArea - start, '', []);
        const kept = Math.max(textArea, to - overlapBytes);
        reader.keepFrom(kept);
        from = to - (kept - textArea);
      }
      if (reader.isAtEnd || to === partEnd) return;
    }
  }
}
