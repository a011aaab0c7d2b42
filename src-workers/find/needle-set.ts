import { findNeedle, storeNeedle } from './kernel';
import type { Needle } from './needles';

/** Finds the next of several needles. It remembers where each comes next, so no byte is scanned twice for one. */
export class NeedleSet {
  private readonly addresses: readonly number[];
  private readonly next: Int32Array;
  private end = 0;

  constructor(needles: readonly Needle[]) {
    const distinct = new Map(
      needles.map((needle) => [`${needle.bytes.join()} ${needle.masks.join()}`, needle]),
    );
    this.addresses = [...distinct.values()].map(storeNeedle);
    this.next = new Int32Array(distinct.size);
  }

  /** Starts on new text that ends at `end`. */
  begin(end: number): void {
    this.end = end;
    for (let index = 0; index < this.next.length; index++) this.next[index] = 0;
  }

  /** The first place at or after `from` where a needle fits, or the end. `from` never goes back. */
  find(from: number): number {
    let first = this.end;
    for (let index = 0; index < this.next.length; index++) {
      let place = this.next[index] as number;
      if (place < from)
        this.next[index] = place = findNeedle(this.addresses[index] as number, from, this.end);
      if (place < first) first = place;
    }
    return first;
  }
}
