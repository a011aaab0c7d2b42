// Searches a file inside an archive with the engine for files on disk. That reads at any offset, while an archive
// gives its bytes once; so a window moves over them, wide enough for all that one part can ask for.
import { maxTextBytesKept } from '@shared/find/limits';
import type { ChunkCursor } from '../../archives/chunks';
import { type Detection, detectionBytes } from '../../text/detect';
import { binaryOverlapBytes } from '../binary-scanner';
import type { FileSearcher } from '../file-searcher';
import { type HitBatch, batchOfNames, namedRun, placedPart } from '../hits';
import { hitGoal, runOf, searchWhole } from '../search-files';
import { addContext, contextReachBytes, wantsContext } from '../surroundings';
import { maxWholeBytes } from './kinds';

/** Runs matching that may never end by itself, on so many parts' worth of text. */
export type Guard = <T>(work: () => T, parts?: number) => T;

export class StreamSearcher {
  private readonly window: Buffer;
  private readonly behindBytes: number;
  /** The offset in the file of the window's first byte, and how much of the window is filled. */
  private offset = 0;
  private length = 0;
  private isAtEnd = false;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly searcher: FileSearcher,
    private readonly guard: Guard,
  ) {
    const { partBytes, windowBytes, chunkBytes } = searcher.plan.tuning;
    this.behindBytes =
      binaryOverlapBytes(searcher.pattern) + (wantsContext(searcher.plan.query) ? contextReachBytes : 0);
    const aheadBytes = 1.25 * windowBytes + 4 * Math.max(chunkBytes + 1, detectionBytes) + this.behindBytes;
    this.window = Buffer.allocUnsafeSlow(Math.ceil(this.behindBytes + partBytes + aheadBytes));
  }

  /** What could be read of a damaged file is searched, before the damage is thrown. */
  async search(
    content: ChunkCursor,
    path: string,
    name: string,
    release: (hits: HitBatch) => void,
  ): Promise<{ isBinary: boolean; isWhole: boolean }> {
    const { searcher, guard, read } = this;
    [this.offset, this.length, this.isAtEnd, this.failure] = [0, 0, false, undefined];
    await this.fill(content);
    const detection = searcher.open(read);
    const { query, tuning } = searcher.plan;
    const whole = await this.whole(
      content,
      detection.isBinary ? tuning.partBytes : maxWholeBytes(query, name, tuning.partBytes),
    );
    if (whole) {
      const input: typeof read = (target, at, length, position) =>
        whole.subarray(position, position + length).copy(target, at);
      const file = { name, input, sizeBytes: whole.length };
      const run = guard(
        () =>
          searchWhole(searcher, path, file, whole.length > this.length ? searcher.open(input) : detection),
        Math.max(1, Math.ceil(whole.length / tuning.partBytes)),
      );
      if (run) release(searcher.hits.take([run]));
    } else await this.searchParts(content, path, detection, release);
    this.throwFailure();
    return { isBinary: detection.isBinary, isWhole: whole !== undefined };
  }

  /** All of the file whose start fills the window, unless it is larger than `limitBytes`. */
  private async whole(content: ChunkCursor, limitBytes: number): Promise<Buffer | undefined> {
    const start = this.window.subarray(0, this.length);
    if (start.length > limitBytes) return undefined;
    if (this.isAtEnd) return start;
    const rest = await content.look(limitBytes - start.length + 1);
    return start.length + rest.length > limitBytes ? undefined : Buffer.concat([start, rest]);
  }

  private throwFailure(): void {
    if (this.failure) throw this.failure.error;
  }

  private readonly read = (target: Buffer, at: number, length: number, position: number): number => {
    const start = Math.min(this.length, position - this.offset);
    return this.window.copy(target, at, start, Math.min(this.length, start + length));
  };

  private async fill(content: ChunkCursor): Promise<void> {
    try {
      while (!this.isAtEnd && this.length < this.window.length) {
        const chunk = await content.some(this.window.length - this.length);
        this.length += chunk.copy(this.window, this.length);
        this.isAtEnd = chunk.length === 0;
      }
    } catch (error) {
      [this.failure, this.isAtEnd] = [{ error }, true];
    }
  }

  private async searchParts(
    content: ChunkCursor,
    path: string,
    detection: Detection,
    release: (hits: HitBatch) => void,
  ) {
    const { searcher, guard, read } = this;
    const { hits, lines, pattern, plan } = searcher;
    const { mode } = plan.query;
    const { conditions } = pattern;
    /** Hits wait until it is certain that the file counts. */
    const held: HitBatch[] = [];
    let [lineBase, lastHitLine, termsFound, heldBytes] = [0, 0, 0, 0];
    for (let start = 0; start < this.offset + this.length; start += plan.tuning.partBytes) {
      const end = Math.min(start + plan.tuning.partBytes, this.offset + this.length);
      const hasEnough = (plan.firstHitOnly || detection.isBinary) && lastHitLine > 0;
      // Stopping at the first hit would leave the other words unseen.
      const goals = mode === 'none' || hasEnough ? [] : [hitGoal(searcher)];
      const stopsEarly = plan.firstHitOnly || detection.isBinary;
      if (mode === 'none' || (conditions.needsSurvey && stopsEarly)) goals.unshift('terms');
      for (const goal of goals) {
        guard(() => searcher.searchPart(read, detection, goal, start, end));
        termsFound |= pattern.termsFound;
        if (goal === 'terms') hits.truncate(0);
      }
      guard(() => addContext(searcher, read, detection, 0, start, end));
      heldBytes += hits.sizeBytes;
      if (hits.count > 0) {
        const part = placedPart(
          hits.take([runOf(searcher, path, detection, 0, start)]),
          lineBase,
          lastHitLine,
        );
        if (part.hits) held.push(part.hits);
        lastHitLine = part.lastHitLine;
      }
      lineBase += lines.line - 1;

      if (!conditions.needsSurvey || conditions.isSettled(termsFound)) {
        if (conditions.needsSurvey && !conditions.verdictOn(termsFound)) return;
        for (const batch of held.splice(0)) release(batch);
        heldBytes = 0;
        if (stopsEarly && lastHitLine > 0) return;
      }
      if (heldBytes > maxTextBytesKept) throw new Error('too many of its lines hold only some of the words');
      const dropped = Math.max(0, end - this.behindBytes - this.offset);
      this.window.copyWithin(0, dropped, this.length);
      [this.offset, this.length] = [this.offset + dropped, this.length - dropped];
      await this.fill(content);
    }
    const verdict = conditions.verdictOn(termsFound);
    if (verdict === 'hits') for (const batch of held) release(batch);
    if (verdict === 'name' && !this.failure) release(batchOfNames([namedRun(path, 'file')]));
  }
}
