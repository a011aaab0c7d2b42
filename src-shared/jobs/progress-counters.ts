import type { Progress } from './job';

const slot = { bytesDone: 0, filesDone: 1, bytesTotal: 2, filesTotal: 3, totalIsFinal: 4 } as const;

/** A job's progress in shared memory: any thread adds to it, and nobody sends a message. */
export class ProgressCounters {
  private readonly counters: BigInt64Array<SharedArrayBuffer>;

  constructor(readonly buffer = new SharedArrayBuffer(5 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.counters = new BigInt64Array(buffer);
  }

  /** Amounts may be negative, for a file that shrank or work that is done again. */
  addDone(bytes: number, files = 0): void {
    this.add(slot.bytesDone, bytes);
    this.add(slot.filesDone, files);
  }

  addTotal(bytes: number, files = 0): void {
    this.add(slot.bytesTotal, bytes);
    this.add(slot.filesTotal, files);
  }

  markTotalFinal(): void {
    Atomics.store(this.counters, slot.totalIsFinal, 1n);
  }

  read(): Progress {
    // Totals grow first, so reading them last never shows more done than there is.
    return {
      totalIsFinal: this.load(slot.totalIsFinal) === 1,
      bytesDone: this.load(slot.bytesDone),
      filesDone: this.load(slot.filesDone),
      bytesTotal: this.load(slot.bytesTotal),
      filesTotal: this.load(slot.filesTotal),
    };
  }

  private add(index: number, amount: number): void {
    if (amount !== 0) Atomics.add(this.counters, index, BigInt(amount));
  }

  private load(index: number): number {
    return Number(Atomics.load(this.counters, index));
  }
}
