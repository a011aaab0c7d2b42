// One large file, searched in parts by any worker. Parts finish in any order, but a hit's line number needs
// the line counts of all the parts before it, so hits are released in file order.
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import { type HitBatch, batchOfNames, lineOf, namedRun } from '@workers/find/hits';
import type { LargeFile, Outcome, SearchPlan, Work } from '@workers/find/tasks';

export type PartWork = Work & { kind: 'part' };

export class LargeFileSearch {
  /** "All words" and "without" first have to learn which terms the whole file holds. */
  private keepsHits: boolean;
  private nextStart = 0;
  private releasedEnd = 0;
  private lineBase = 0;
  private termsFound = 0;
  private lastHitLine = 0;
  private countedBytes = 0;
  private isOver = false;
  private readonly finished = new Map<number, Outcome>();

  constructor(
    private readonly file: LargeFile,
    private readonly plan: SearchPlan,
    private readonly allTerms: number,
    private readonly progress: ProgressCounters,
    private readonly release: (hits: HitBatch) => void,
  ) {
    this.keepsHits = plan.query.mode !== 'all' && plan.query.mode !== 'none';
  }

  get isDone(): boolean {
    return this.isOver;
  }

  /** The next part, unless that would be more than `maxAhead` parts past the last one released. */
  nextPart(maxAhead: number): PartWork | undefined {
    const { file, nextStart: start, keepsHits } = this;
    const { partBytes } = this.plan.tuning;
    if (this.isOver || start >= file.sizeBytes || start - this.releasedEnd >= maxAhead * partBytes)
      return undefined;
    this.nextStart += partBytes;
    return { kind: 'part', file, start, end: Math.min(file.sizeBytes, start + partBytes), keepsHits };
  }

  accept(part: PartWork, outcome: Outcome): void {
    if (this.isOver || part.keepsHits !== this.keepsHits) return;
    if (!outcome.part || outcome.problems?.length) return this.finish();
    this.finished.set(part.start, outcome);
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

  private releaseHits({ hits, part }: Outcome): void {
    const [found] = hits?.runs ?? [];
    if (hits && found) {
      // A part numbers its own lines from 1, and two parts may both find the long line that they share.
      const run = { ...found, lineBase: this.lineBase - 1, isFirst: this.lastHitLine === 0 };
      const firstHit = Number(lineOf(hits, run, 0) === this.lastHitLine);
      if (firstHit < run.hitCount)
        this.release({ ...hits, runs: [{ ...run, firstHit, hitCount: run.hitCount - firstHit }] });
      this.lastHitLine = lineOf(hits, run, run.hitCount - 1);
    }
    this.lineBase += part?.lineCount ?? 0;
    const needsOneHit = this.plan.firstHitOnly || this.file.detection.isBinary;
    if (this.releasedEnd === this.file.sizeBytes || (needsOneHit && this.lastHitLine > 0)) this.finish();
  }

  private learnTerms({ part }: Outcome): void {
    this.termsFound |= part?.termsFound ?? 0;
    const hasAll = this.termsFound === this.allTerms;
    if (hasAll && this.plan.query.mode === 'all') {
      this.keepsHits = true;
      this.nextStart = this.releasedEnd = 0;
      this.finished.clear();
    } else if (hasAll || this.releasedEnd === this.file.sizeBytes) {
      if (!hasAll && this.plan.query.mode === 'none')
        this.release(batchOfNames([namedRun(this.file.path, 'file')]));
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
