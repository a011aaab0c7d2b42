import type { ProgressCounters } from '@shared/jobs/progress-counters';

/**
 * One archive's share of a job's figures. It begins as the archive's own size, to be measured by how much of that
 * has been read, and becomes the size of the content if the archive tells it.
 */
export class UnpackProgress {
  private doneBytes = 0;
  private knowsTotals = false;

  /** `totalBytes` is already part of the job's total. */
  constructor(
    private readonly counters: ProgressCounters,
    private totalBytes: number,
  ) {}

  setTotals(bytes: number, files: number): void {
    if (this.knowsTotals) return;
    this.knowsTotals = true;
    this.moveTo(0);
    this.counters.addTotal(bytes - this.totalBytes, files);
    this.totalBytes = bytes;
  }

  read(archiveBytes: number): void {
    if (!this.knowsTotals) this.moveTo(Math.max(this.doneBytes, archiveBytes));
  }

  /** Negative for content that has to come again. */
  passed(contentBytes: number): void {
    if (this.knowsTotals) this.moveTo(this.doneBytes + contentBytes);
  }

  /** A file that is left undone leaves the total. */
  endFile(isPlaced: boolean): void {
    this.counters.addTotal(0, Number(isPlaced) - Number(this.knowsTotals));
    this.counters.addDone(0, Number(isPlaced));
  }

  finish(): void {
    this.moveTo(this.totalBytes);
  }

  private moveTo(bytes: number): void {
    const bounded = Math.max(0, Math.min(bytes, this.totalBytes));
    this.counters.addDone(bounded - this.doneBytes);
    this.doneBytes = bounded;
  }
}
