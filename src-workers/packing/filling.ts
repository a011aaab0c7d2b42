// Writes entries into an archive for a job: with its figures, its pauses, and its questions about what fails.
import { ArchiveWriteError } from '../archives/packed-file';
import { fileCounter } from '../transfer/file-counter';
import type { Supervisor } from '../transfer/supervisor';
import type { Advance, Found } from './sources';

export class Filling {
  /** The archive cannot be written on, and the user has been told. */
  isLost = false;

  /** `action` completes "Could not …", for when the archive itself fails. */
  constructor(
    private readonly archive: string,
    private readonly action: string,
    private readonly supervisor: Supervisor,
  ) {}

  get isOver(): boolean {
    return this.isLost || this.supervisor.control.isCancelled;
  }

  /** For a file that is in the job's totals. Undefined if it was skipped. */
  add<T>({ path, sizeBytes, kind }: Found, write: (advance: Advance) => T): T | undefined {
    const { supervisor } = this;
    const counter = fileCounter(supervisor.progress, sizeBytes);
    const result = supervisor.attempt('pack it', path, () => {
      for (;;) {
        try {
          return this.counting(counter, write);
        } catch (error) {
          if (!(error instanceof ArchiveWriteError)) throw error;
          // Skipping the file would only make an archive of whatever is small enough to fit.
          this.isLost = !supervisor.asksToRetry(this.action, this.archive, error);
          if (this.isLost) return undefined;
        }
      }
    });
    if (kind !== 'folder' && !this.isLost) counter.end(result !== undefined, supervisor.control.isCancelled);
    return result;
  }

  /** For what the archive must not be without. Its bytes are in the job's totals. */
  require(sizeBytes: number, write: (advance: Advance) => void): void {
    const counter = fileCounter(this.supervisor.progress, sizeBytes, 0);
    this.isLost = !this.supervisor.attempt(
      this.action,
      this.archive,
      () => (this.counting(counter, write), true),
    );
    if (!this.isLost) counter.end(true, false);
  }

  private counting<T>(counter: ReturnType<typeof fileCounter>, write: (advance: Advance) => T): T {
    counter.restart();
    return write((bytes) => {
      counter.add(bytes);
      this.supervisor.control.checkpoint();
    });
  }
}
