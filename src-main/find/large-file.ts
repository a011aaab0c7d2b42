// One large file, searched in parts by any worker. Parts finish in any order, but a hit's line number needs
// the line counts of all the parts before it, so hits are released in file order.
import type { Conditions } from '@shared/find/conditions';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import { type HitBatch, batchOfNames, namedRun, placedPart } from '@workers/find/hits';
import type { LargeFile, Outcome, PartResult, SearchPlan, Work } from '@workers/find/tasks';

export type PartsWork = Work & { kind: 'parts' };

const maxPartsPerTask = 8;

export class LargeFileSearch {
  /** Some searches first have to learn which terms the whole file holds. */
  private keepsHits: boolean;
  private nextStart = 0;
  private releasedEnd = 0;
  private lineBase = 0;
  private termsFound = 0;
  private lastHitLine = 0;
  private countedBytes = 0;
  private isOver = false;
  private readonly finished = new Map<number, PartResult>();
  private handedBack: number[] = [];
  /** Grows while tasks get through all their parts, as they do where hits are few and the disk is fast. */
  private partsPerTask = 1;

  constructor(
    private readonly file: LargeFile,
    private readonly plan: SearchPlan,
    private readonly conditions: Conditions,
    private readonly progress: ProgressCounters,
    private readonly release: (hits: HitBatch) => void,
  ) {
    this.keepsHits = !conditions.needsSurvey;
  }

  get isDone(): boolean {
    return this.isOver;
  }

  /** Hits that wait for an earlier part take memory, so workers may not run far ahead of the slowest. */
  nextWork(threads: number): PartsWork | undefined {
    const { file, keepsHits } = this;
    const { partBytes } = this.plan.tuning;
    if (this.isOver) return undefined;
    const share = Math.ceil((file.sizeBytes - this.nextStart) / partBytes / threads);
    const count = Math.max(1, Math.min(this.partsPerTask, share));
    const starts = this.handedBack.splice(0, count);
    const limit = Math.min(file.sizeBytes, this.releasedEnd + 2 * threads * this.partsPerTask * partBytes);
    for (; starts.length < count && this.nextStart < limit; this.nextStart += partBytes)
      starts.push(this.nextStart);
    return starts.length > 0 ? { kind: 'parts', file, starts, keepsHits } : undefined;
  }

  accept({ starts, keepsHits }: PartsWork, { parts = [], problems = [] }: Outcome): void {
    if (this.isOver || keepsHits !== this.keepsHits) return;
    for (const part of parts) this.finished.set(part.start, part);
    this.handedBack = [...this.handedBack, ...starts.slice(parts.length)].toSorted((a, b) => a - b);
    const isDense = parts.some(({ hits }) => (hits?.text.length ?? 0) > this.plan.tuning.partBytes / 64);
    this.partsPerTask =
      isDense || parts.length < starts.length ? 1 : Math.min(maxPartsPerTask, 2 * this.partsPerTask);
    this.releaseInOrder();
    if (problems.length > 0 && !this.isOver) this.finish();
  }

  private releaseInOrder(): void {
    for (
      let next = this.finished.get(this.releasedEnd);
      next && !this.isOver;
      next = this.finished.get(this.releasedEnd)
    ) {
      this.finished.delete(this.releasedEnd);
      this.releasedEnd = Math.min(this.file.sizeBytes, this.releasedEnd + this.plan.tuning.partBytes);
      this.countUpTo(this.releasedEnd);
      if (this.keepsHits) this.releaseHits(next);
      else this.learnTerms(next);
    }
  }

  private releaseHits({ hits, lineCount }: PartResult): void {
    if (hits) {
      const part = placedPart(hits, this.lineBase, this.lastHitLine);
      if (part.hits) this.release(part.hits);
      this.lastHitLine = part.lastHitLine;
    }
    this.lineBase += lineCount;
    const needsOneHit = this.plan.firstHitOnly || this.file.detection.isBinary;
    if (this.releasedEnd === this.file.sizeBytes || (needsOneHit && this.lastHitLine > 0)) this.finish();
  }

  private learnTerms({ termsFound }: PartResult): void {
    this.termsFound |= termsFound;
    if (!this.conditions.isSettled(this.termsFound) && this.releasedEnd < this.file.sizeBytes) return;
    const verdict = this.conditions.verdictOn(this.termsFound);
    if (verdict === 'hits') {
      this.keepsHits = true;
      this.nextStart = this.releasedEnd = 0;
      this.handedBack = [];
      this.finished.clear();
    } else {
      if (verdict === 'name') this.release(batchOfNames([namedRun(this.file.path, 'file')]));
      this.finish();
    }
  }

  private countUpTo(bytes: number): void {
    this.progress.addDone(Math.max(0, bytes - this.countedBytes));
    this.countedBytes = Math.max(bytes, this.countedBytes);
  }

  private finish(): void {
    this.isOver = true;
    this.finished.clear();
    this.countUpTo(this.file.sizeBytes);
    this.progress.addDone(0, 1);
  }
}
