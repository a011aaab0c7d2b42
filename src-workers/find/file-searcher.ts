// Searches one file, or one part of a large one, chunk by chunk. A line belongs to the part in which it starts;
// only a line of megabytes is shared between parts, so that no task is long.
import { JobControl } from '@shared/jobs/control';
import { isUtf16 } from '@shared/text/encodings';
import { markLength } from '../text/codec';
import { type Detection, detect, detectionBytes, hasBinaryNuls } from '../text/detect';
import { binaryOverlapBytes, scanBinary } from './binary-scanner';
import { ChunkReader, type Input } from './chunk-reader';
import { ArchiveMask, readsIso2022 } from './containers/kinds';
import { HitWriter } from './hits';
import { countLineEnds, findLineEnd, findLineStart, findUnplain, memory } from './kernel';
import { type Goal, LineScanner, nextLineStart, unitAt } from './line-scanner';
import { Pattern } from './pattern';
import { searchSpans, spanLeadBytes } from './spans';
import type { SearchPlan } from './tasks';

const CR = 0x0d;
const plainText: Detection = { encoding: 'utf-8', markBytes: 0, isBinary: false };
/** A file this small may be valid UTF-8 by chance. */
export const tinyFileBytes = 256;
/** The first characters of a window may be half of one, and would look like the start of a line. */
const windowGuardLength = 8;
const glanceBytes = 65_536;

export class FileSearcher {
  readonly hits = new HitWriter();
  readonly pattern: Pattern;
  readonly reader: ChunkReader;
  readonly lines: LineScanner;
  readonly archiveMask: ArchiveMask;
  readonly readsIso2022: boolean;

  private readonly chunkBytes: number;
  /** How far past its end a part follows a long line. The next part takes over a line that goes further. */
  private readonly reachBytes: number;
  /** What `open` learnt: the text up to this address is ASCII. */
  private plainUntil = 0;

  constructor(readonly plan: SearchPlan) {
    this.pattern = new Pattern(plan.query);
    this.reader = new ChunkReader(new JobControl(plan.control), plan.shortReadMeansEnd);
    this.lines = new LineScanner(this.pattern, this.hits, plan.tuning.snippetLength);
    this.archiveMask = new ArchiveMask(plan.query);
    this.readsIso2022 = readsIso2022(plan.query);
    this.reachBytes = plan.tuning.windowBytes / 8;
    this.chunkBytes = plan.tuning.chunkBytes + (plan.tuning.chunkBytes % 2);
  }

  /** Reads the start of a file and works out what it is. */
  open(input: Input): Detection {
    this.readStart(input);
    return this.detect();
  }

  /** The first half of `open`. Returns whether what it read is ASCII, like the bulk of most trees. */
  readStart(input: Input): boolean {
    const { reader } = this;
    reader.begin(input, 0);
    reader.read(Math.max(this.chunkBytes, detectionBytes));
    this.plainUntil = findUnplain(reader.start, reader.end);
    return this.plainUntil === reader.end;
  }

  detect(): Detection {
    const { reader, pattern } = this;
    const { encoding } = pattern.query;
    const mayBeDisguised =
      reader.end - reader.start <= tinyFileBytes &&
      pattern.mayBeDisguisedIn(memory, reader.start, reader.end);
    if (this.plainUntil === reader.end && !encoding && !mayBeDisguised) return plainText;

    const head = memory.subarray(reader.start, reader.end);
    if (!encoding) return detect(head, pattern.evidence, mayBeDisguised);
    return {
      encoding,
      markBytes: markLength(head, encoding),
      isBinary: !isUtf16(encoding) && hasBinaryNuls(head.subarray(0, detectionBytes)),
    };
  }

  /** Searches the file that `open` has just started on, from the bytes that it read. */
  searchOpened(detection: Detection, goal: Goal): void {
    const { reader } = this;
    this.lines.begin(detection.encoding, goal);
    if (detection.isBinary) this.searchBinary(0, Infinity, goal);
    else if (this.pattern.spansLines) searchSpans(this, detection, goal, 0, Infinity);
    else this.searchLines(reader.start + detection.markBytes, 0, Infinity);
  }

  /**
   * Searches the lines that start from the offset `start` up to `end`, and counts them all. They are numbered
   * from 1; line 0 is the long one that an earlier part began, if it reaches far into this one.
   */
  searchPart(input: Input, detection: Detection, goal: Goal, start: number, end: number): void {
    const { reader, lines } = this;
    lines.begin(detection.encoding, goal);
    this.plainUntil = 0;
    if (detection.isBinary) {
      reader.begin(input, Math.max(0, start - binaryOverlapBytes(this.pattern)));
      reader.read(start - reader.offset + this.chunkBytes);
      lines.line = 1;
      this.searchBinary(start, end, goal);
      return;
    }
    if (this.pattern.spansLines) {
      reader.begin(input, Math.max(0, start - spanLeadBytes));
      return searchSpans(this, detection, goal, start, end);
    }
    const isFirst = start === 0;
    const begin = () => {
      reader.begin(input, isFirst ? detection.markBytes : start - (lines.wide ? 2 : 1));
      reader.read(this.chunkBytes);
    };
    begin();
    let from = isFirst ? reader.start : this.skipLine(Math.min(end, start + this.reachBytes));
    if (from === undefined && reader.offset >= start + this.reachBytes) {
      begin();
      from = this.searchLongLine(start, end, false);
    } else lines.line = 1;
    if (from !== undefined && !lines.isSatisfied) this.searchLines(from, start, end);
  }

  /** Reads past the next line end and returns the address after it, unless that is beyond the offset `limit`. */
  private skipLine(limit: number): number | undefined {
    const { reader } = this;
    const { wide } = this.lines;
    for (;;) {
      const lineEnd = findLineEnd(reader.start, reader.end, wide);
      const isFound = lineEnd < reader.end;
      reader.keepFrom(lineEnd);
      if (reader.offset >= limit || (!isFound && reader.isAtEnd)) return undefined;
      reader.read(this.chunkBytes);
      if (isFound) return nextLineStart(reader.start, reader.end, wide);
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
      const offset = reader.offset + from - reader.start;
      if (offset >= end) return;
      // A CR at the very end may be half of a CRLF.
      const complete =
        !reader.isAtEnd && reader.end > from && unitAt(reader.end - unit, wide) === CR
          ? reader.end - unit
          : reader.end;
      let to = reader.isAtEnd ? reader.end : findLineStart(searched, complete, wide);
      if (to === searched && !reader.isAtEnd) to = from;
      const lastOwned = reader.start + (end - unit - reader.offset);
      if (lastOwned < to) to = nextLineStart(findLineEnd(lastOwned, to, wide), to, wide);

      if (to > from)
        lines.scanLines(from, to, offset - start, this.plainUntil, !reader.isAtEnd || end !== Infinity);
      this.plainUntil = 0;
      if (reader.isAtEnd || lines.isSatisfied || to > lastOwned) return;

      reader.keepFrom(to);
      from = reader.start;
      searched = reader.start + (complete - to);
      if (searched - reader.start < this.plan.tuning.windowBytes) reader.read(this.chunkBytes);
      else {
        const next = this.searchLongLine(start, end, true);
        if (next === undefined || lines.isSatisfied) return;
        from = searched = next;
      }
    }
  }

  /** Searches the line at the front of the text area in overlapping windows, and returns the address of the next. */
  private searchLongLine(start: number, end: number, isLineStart: boolean): number | undefined {
    const { reader, lines, pattern } = this;
    const { windowBytes } = this.plan.tuning;
    const overlapBytes = Math.min(65_536, windowBytes / 4);
    const offset = Math.max(0, reader.offset - start);
    const limit = end + this.reachBytes + overlapBytes;
    let isReported = false;
    const isSettled = () => isReported && pattern.termsFound === pattern.conditions.all;
    for (let isFirst = isLineStart; !isSettled(); isFirst = false) {
      while (reader.end - reader.start < windowBytes && reader.position < limit && !reader.isAtEnd)
        reader.read(this.chunkBytes);
      const lineEnd = findLineEnd(reader.start, reader.end, lines.wide);
      const isLast = lineEnd < reader.end || reader.isAtEnd;
      // Where hits are dense, the window's start settles the line, and megabytes need not be decoded.
      for (const to of pattern.exactLength > 0 && lineEnd - reader.start > 2 * glanceBytes
        ? [reader.start + glanceBytes, lineEnd]
        : [lineEnd]) {
        if (isSettled() || !lines.mayMatch(reader.start, to)) continue;
        const text = lines.decode(reader.start, to);
        const termsBefore = pattern.termsFound;
        const [first, firstEnd = 0, ...others] = lines.match(text, isFirst ? 0 : windowGuardLength);
        if (first === undefined) continue;
        // A match that touches the cut may owe something to it; the next window holds it whole, if it is short.
        const isDoubtful =
          to < lineEnd
            ? firstEnd > text.length / 2
            : !isLast && firstEnd > text.length - windowGuardLength && first > text.length - overlapBytes / 8;
        if (isDoubtful) pattern.termsFound = termsBefore;
        else if (!isReported) lines.addHit(offset, text, [first, firstEnd, ...others]);
        isReported ||= !isDoubtful;
      }
      if (isLast || reader.position >= limit) break;
      reader.keepFrom(reader.end - overlapBytes);
    }
    lines.line++;
    return this.skipLine(end);
  }

  private searchBinary(start: number, end: number, goal: Goal): void {
    const { reader, lines, pattern } = this;
    const overlapBytes = binaryOverlapBytes(pattern);
    for (let from = reader.start + start - reader.offset; ; reader.read(this.chunkBytes)) {
      const partEnd = reader.start + (end - reader.offset);
      const to = Math.min(partEnd, reader.isAtEnd ? reader.end : reader.end - overlapBytes);
      if (to > from) {
        const found = scanBinary(pattern, from, to, reader.start, reader.end, goal === 'terms');
        lines.line += countLineEnds(from, found < 0 ? to : found, 0);
        if (found >= 0) return lines.addHit(reader.offset + found - reader.start - start, '', []);
        const kept = Math.max(reader.start, to - overlapBytes);
        reader.keepFrom(kept);
        from = reader.start + (to - kept);
      }
      if (reader.isAtEnd || to === partEnd) return;
    }
  }
}
