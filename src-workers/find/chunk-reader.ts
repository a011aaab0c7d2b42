import type { JobControl } from '@shared/jobs/control';
import { fs } from '../disk/fs';
import { memory, textArea } from './kernel';
import { Pulse } from './pulse';

/** A regular expression's time budget is renewed after this much. */
const budgetBytes = 8 * 1024 * 1024;

/** Some processors copy four times slower when source and target are a few bytes out of step. */
const addressFor = (offset: number) => textArea + (offset % 64);

/** A file descriptor, or what reads like one. */
export type Input = number | ((target: Buffer, at: number, length: number, position: number) => number);

/** Reads one file at a time into the kernel's text area, where it lies from `start` to `end`. */
export class ChunkReader {
  start = textArea;
  end = textArea;
  /** The file offset of the byte at `start`. */
  offset = 0;
  isAtEnd = false;
  /** Of all files so far. Whoever asks resets it. */
  bytesRead = 0;
  /** Replaced for each task. */
  pulse = new Pulse();

  private input: Input = -1;
  private budgetStart = 0;

  constructor(
    private readonly control: JobControl,
    private readonly shortReadMeansEnd: boolean,
  ) {}

  /** The file offset of the next byte to read. */
  get position(): number {
    return this.offset + this.end - this.start;
  }

  begin(input: Input, offset: number): void {
    this.input = input;
    this.offset = this.budgetStart = offset;
    this.start = this.end = addressFor(offset);
    this.isAtEnd = false;
  }

  /** Waits while the job is paused, and throws once it is cancelled. */
  checkpoint(): void {
    this.pulse.setMatching(false);
    this.control.checkpoint();
  }

  /** Appends `bytes` more, or fewer at the end of the file. Waits while the job is paused. */
  read(bytes: number): void {
    const { input } = this;
    this.checkpoint();
    for (const wanted = this.end + bytes; this.end < wanted && !this.isAtEnd;) {
      const count =
        typeof input === 'number'
          ? fs.readSync(input, memory, this.end, wanted - this.end, this.position)
          : input(memory, this.end, wanted - this.end, this.position);
      this.end += count;
      this.bytesRead += count;
      this.isAtEnd = this.shortReadMeansEnd ? this.end < wanted : count === 0;
    }
    // The kernel looks one unit ahead for the LF after a CR, and must not find an old one.
    memory[this.end] = memory[this.end + 1] = 0;
    if (this.offset - this.budgetStart > budgetBytes) {
      this.budgetStart = this.offset;
      this.pulse.renewBudget();
    }
    this.pulse.setMatching(true);
  }

  /** Drops everything before the address `from`, and moves the rest to the front. */
  keepFrom(from: number): void {
    if (from === this.start) return;
    this.offset += from - this.start;
    this.start = addressFor(this.offset);
    memory.copyWithin(this.start, from, this.end + 2);
    this.end += this.start - from;
  }
}
