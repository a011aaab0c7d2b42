const slot = { isMatching: 0, stretch: 1, fileIndex: 2, descriptorPlusOne: 3, hasBegun: 4 } as const;

/**
 * A worker stuck in a regular expression cannot speak, so it leaves word in shared memory of where it is. It writes
 * several times a file and is read only every few milliseconds, so its writes need not pay for being atomic.
 */
export class Pulse {
  private readonly slots: Int32Array<SharedArrayBuffer>;

  constructor(readonly buffer = new SharedArrayBuffer(20)) {
    this.slots = new Int32Array(buffer);
  }

  begin(): void {
    this.slots[slot.hasBegun] = 1;
  }

  enterFile(fileIndex: number, descriptor: number): void {
    this.slots[slot.fileIndex] = fileIndex;
    this.slots[slot.descriptorPlusOne] = descriptor + 1;
    this.renewBudget();
  }

  /** Whoever gets the open file's descriptor closes it: the worker, or main after killing it. Never both. */
  claimDescriptor(): number | undefined {
    const stored = Atomics.exchange(this.slots, slot.descriptorPlusOne, 0);
    return stored === 0 ? undefined : stored - 1;
  }

  renewBudget(): void {
    (this.slots[slot.stretch] as number)++;
  }

  setMatching(isMatching: boolean): void {
    this.slots[slot.isMatching] = Number(isMatching);
  }

  read(): { isMatching: boolean; stretch: number; fileIndex: number; hasBegun: boolean } {
    return {
      hasBegun: Atomics.load(this.slots, slot.hasBegun) === 1,
      isMatching: Atomics.load(this.slots, slot.isMatching) === 1,
      stretch: Atomics.load(this.slots, slot.stretch),
      fileIndex: Atomics.load(this.slots, slot.fileIndex),
    };
  }
}
