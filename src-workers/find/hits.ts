// Hits are packed into a few flat arrays: a million of them as objects would cost more than finding them.
import type { Glance } from '@shared/files/glance';
import type { Ranges } from '@shared/find/matcher';
import type { EntryAddress, HitKind } from '@shared/find/results';
import type { FileVersion } from '@shared/replace/target';
import type { Encoding } from '@shared/text/encodings';

/** Consecutive hits in one file. A large file has several runs, in order. */
export interface HitRun {
  readonly path: string;
  /** For a file inside the archive at `path`. */
  readonly entry?: EntryAddress;
  /** For a document: the place of each hit. */
  readonly places?: readonly string[];
  readonly kind: HitKind;
  readonly encoding?: Encoding;
  readonly firstHit: number;
  readonly hitCount: number;
  /** Added to its hits' own numbers, which count from the start of the part that was searched. */
  readonly lineBase: number;
  readonly offsetBase: number;
  /** False when an earlier run has the file's first hits. */
  readonly isFirst: boolean;
  /** Some of its hits are only lines of context, which have no ranges. */
  readonly hasContext?: boolean;
  /** For a file on a server, whose listing has told its size and date. */
  readonly glance?: Glance;
  /** For a replace: how the file was when it was searched. */
  readonly version?: FileVersion;
}

export interface HitBatch {
  readonly runs: readonly HitRun[];
  /** Four numbers a hit: line from 0, byte offset of the line, end in `text`, end in `ranges`. */
  readonly records: Int32Array<ArrayBuffer>;
  /** The snippets, in UTF-8. */
  readonly text: Uint8Array<ArrayBuffer>;
  readonly ranges: Uint16Array<ArrayBuffer>;
}

/** One hit before it is packed. Its line counts from 0. */
export interface LineHit {
  readonly line: number;
  readonly offset: number;
  readonly text: string;
  readonly ranges: Ranges;
}

const fields = 4;

function field(batch: HitBatch, hit: number, index: number): number {
  return hit < 0 ? 0 : (batch.records[hit * fields + index] as number);
}

export const lineOf = (batch: HitBatch, run: HitRun, hit: number): number =>
  run.lineBase + field(batch, hit, 0) + 1;
export const offsetOf = (batch: HitBatch, run: HitRun, hit: number): number =>
  run.offsetBase + field(batch, hit, 1);
export const placeOf = (run: HitRun, hit: number): string | undefined => run.places?.[hit - run.firstHit];
export const textStartOf = (batch: HitBatch, hit: number): number => field(batch, hit - 1, 2);
export const textEndOf = (batch: HitBatch, hit: number): number => field(batch, hit, 2);

export const isContext = (batch: HitBatch, run: HitRun, hit: number): boolean =>
  run.hasContext === true && run.kind === 'text' && field(batch, hit, 3) === field(batch, hit - 1, 3);

/** Without its lines of context. */
export function matchCountOf(batch: HitBatch, run: HitRun): number {
  let count = run.hitCount;
  for (let index = 0; run.hasContext && index < run.hitCount; index++)
    if (isContext(batch, run, run.firstHit + index)) count--;
  return count;
}

export function textOf(batch: HitBatch, hit: number): string {
  const start = textStartOf(batch, hit);
  return Buffer.from(
    batch.text.buffer,
    batch.text.byteOffset + start,
    textEndOf(batch, hit) - start,
  ).toString();
}

export function rangesOf(batch: HitBatch, hit: number): number[] {
  return Array.from(batch.ranges.subarray(field(batch, hit - 1, 3), field(batch, hit, 3)));
}

/** Puts the hits of one part of a large file after those of the parts before, which had `lineCount` lines. */
export function placedPart(part: HitBatch, lineCount: number, lastHitLine: number) {
  // A part numbers its own lines from 1, and two parts may both find the long line that they share, or one of context.
  const run = { ...(part.runs[0] as HitRun), lineBase: lineCount - 1, isFirst: lastHitLine === 0 };
  let firstHit = 0;
  while (firstHit < run.hitCount && lineOf(part, run, firstHit) <= lastHitLine) firstHit++;
  const runs = [{ ...run, firstHit, hitCount: run.hitCount - firstHit }];
  return {
    hits: firstHit < run.hitCount ? { ...part, runs } : undefined,
    lastHitLine: Math.max(lastHitLine, lineOf(part, run, run.hitCount - 1)),
  };
}

export function namedRun(path: string, kind: 'file' | 'folder'): HitRun {
  return { path, kind, firstHit: 0, hitCount: 0, lineBase: 0, offsetBase: 0, isFirst: true };
}

export function batchOfNames(runs: readonly HitRun[]): HitBatch {
  return { runs, records: new Int32Array(), text: new Uint8Array(), ranges: new Uint16Array() };
}

function grown<T extends Int32Array | Uint16Array | Uint8Array>(old: T, larger: T): T {
  larger.set(old);
  return larger;
}

/** Collects a task's hits in buffers that the thread reuses. */
export class HitWriter {
  count = 0;
  private records = new Int32Array(4096);
  private text = Buffer.alloc(65_536);
  private ranges = new Uint16Array(4096);
  private textEnd = 0;
  private rangesEnd = 0;

  get sizeBytes(): number {
    return this.textEnd + 4 * fields * this.count;
  }

  /** Adds a range to the hit that will be added next. */
  addRange(start: number, end: number): void {
    if (this.rangesEnd === this.ranges.length)
      this.ranges = grown(this.ranges, new Uint16Array(2 * this.rangesEnd));
    this.ranges[this.rangesEnd++] = start;
    this.ranges[this.rangesEnd++] = end;
  }

  addAscii(line: number, offset: number, source: Uint8Array, from: number, to: number): void {
    const text = this.roomFor(to - from);
    // For lines this short, a loop beats a call that has to make a view first.
    let end = this.textEnd;
    for (let at = from; at < to; at++) text[end++] = source[at] as number;
    this.textEnd = end;
    this.addRecord(line, offset);
  }

  addText(line: number, offset: number, text: string, ranges: Ranges): void {
    for (let index = 0; index < ranges.length; index += 2)
      this.addRange(ranges[index] as number, ranges[index + 1] as number);
    this.textEnd += this.roomFor(3 * text.length).write(text, this.textEnd);
    this.addRecord(line, offset);
  }

  /** The line and offset of each hit from `firstHit` on. */
  placesFrom(firstHit: number): Pick<LineHit, 'line' | 'offset'>[] {
    return Array.from({ length: this.count - firstHit }, (_, index) => ({
      line: this.records[(firstHit + index) * fields] as number,
      offset: this.records[(firstHit + index) * fields + 1] as number,
    }));
  }

  /** Puts `others` among the hits from `firstHit` on, by line. A line that has a hit keeps it. */
  merge(firstHit: number, others: readonly LineHit[]): void {
    const { records, text, ranges } = this;
    const batch = { runs: [], records, text, ranges };
    const byLine = new Map(others.map((hit) => [hit.line, hit]));
    for (let hit = firstHit; hit < this.count; hit++) {
      const [line, offset] = [field(batch, hit, 0), field(batch, hit, 1)];
      byLine.set(line, { line, offset, text: textOf(batch, hit), ranges: rangesOf(batch, hit) });
    }
    this.truncate(firstHit);
    for (const hit of [...byLine.values()].toSorted((a, b) => a.line - b.line))
      this.addText(hit.line, hit.offset, hit.text, hit.ranges);
  }

  /** Forgets all but the first `count` hits. */
  truncate(count: number): void {
    this.count = count;
    this.textEnd = count && (this.records[count * fields - 2] as number);
    this.rangesEnd = count && (this.records[count * fields - 1] as number);
  }

  take(runs: readonly HitRun[]): HitBatch {
    const batch = {
      runs,
      records: this.records.slice(0, this.count * fields),
      text: new Uint8Array(this.text.subarray(0, this.textEnd)),
      ranges: this.ranges.slice(0, this.rangesEnd),
    };
    this.truncate(0);
    return batch;
  }

  private roomFor(bytes: number): Buffer {
    const needed = this.textEnd + bytes;
    if (needed > this.text.length) this.text = grown(this.text, Buffer.alloc(2 * needed));
    return this.text;
  }

  private addRecord(line: number, offset: number): void {
    const at = this.count++ * fields;
    if (at === this.records.length) this.records = grown(this.records, new Int32Array(2 * at));
    this.records[at] = line;
    this.records[at + 1] = offset;
    this.records[at + 2] = this.textEnd;
    this.records[at + 3] = this.rangesEnd;
  }
}
