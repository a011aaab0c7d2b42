const slot = { isMatching: 0, stretch: 1, fileIndex: 2, descriptor: 3 } as const;

/** A worker stuck in a regular expression cannot speak, so it leaves word in shared memory of where it is. */
export class Pulse {
  private readonly slots: Int32Array<SharedArrayBuffer>;

  constructor(readonly buffer = new SharedArrayBuffer(16)) {
    this.slots = new Int32Array(buffer);
  }

  enterFile(fileIndex: number, descriptor: number): void {
    this.slots[slot.fileIndex] = fileIndex;
    this.slots[slot.descriptor] = descriptor;
    this.renewBudget();
  }

  renewBudget(): void {
    Atomics.add(this.slots, slot.stretch, 1);
  }

  setMatching(isMatching: boolean): void {
    Atomics.store(this.slots, slot.isMatching, Number(isMatching));
  }

  read(): { isMatching: boolean; stretch: number; fileIndex: number; descriptor: number } {
    return {
      isMatching: Atomics.load(this.slots, slot.isMatching) === 1,
      stretch: Atomics.load(this.slots, slot.stretch),
      fileIndex: Atomics.load(this.slots, slot.fileIndex),
      descriptor: Atomics.load(this.slots, slot.descriptor),
    };
  }
}
