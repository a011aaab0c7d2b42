import type { JobControl } from '@shared/jobs/control';
import { fs } from '../disk/fs';
import { memory, textArea } from './kernel';
import type { Pulse } from './pulse';

/** A regular expression's time budget is renewed after this much. */
const budgetBytes = 8 * 1024 * 1024;

/** Reads one file at a time into the kernel's text area, which runs from `textArea` to `end`. */
export class ChunkReader {
  end = textArea;
  /** The file offset of the byte at `textArea`. */
  offset = 0;
  isAtEnd = false;
  pulse: Pulse | undefined;

  private descriptor = -1;
  private budgetStart = 0;

  constructor(private readonly control: JobControl) {}

  /** The file offset of the next byte to read. */
  get position(): number {
    return this.offset + this.end - textArea;
  }

  begin(descriptor: number, offset: number): void {
    this.descriptor = descriptor;
    this.offset = this.budgetStart = offset;
    this.end = textArea;
    this.isAtEnd = false;
  }

  /** Appends `bytes` more, or fewer at the end of the file. Waits while the job is paused. */
  read(bytes: number): void {
    this.pulse?.setMatching(false);
    this.control.checkpoint();
    // Only an empty read means the end: /proc and some network file systems return less than they have.
    for (const wanted = this.end + bytes; this.end < wanted && !this.isAtEnd;) {
      const count = fs.readSync(this.descriptor, memory, this.end, wanted - this.end, this.position);
      this.end += count;
      this.isAtEnd = count === 0;
    }
    // The kernel looks one unit ahead for the LF after a CR, and must not find an old one.
    memory[this.end] = memory[this.end + 1] = 0;
    if (!this.pulse) return;
    if (this.offset - this.budgetStart > budgetBytes) {
      this.budgetStart = this.offset;
      this.pulse.renewBudget();
    }
    this.pulse.setMatching(true);
  }

  /** Drops everything before the address `from`, and moves the rest to the front. */
  keepFrom(from: number): void {
    if (from === textArea) return;
    memory.copyWithin(textArea, from, this.end + 2);
    this.offset += from - textArea;
    this.end -= from - textArea;
  }
}
