// A disk that is asked for one small file at a time idles for most of it. Once reads are seen to wait, the system is
// told of the files that come next. Files that are in memory never get that far, and so pay nothing.
import { systemCode } from './errors';
import { isPlaceholder } from './flags';
import { system } from './system/system';

const filesAhead = 64;
/** Beyond this the system reads ahead by itself. */
const bytesAhead = 1024 * 1024;
/** Opening and reading from memory takes a fifth of this, and the fastest disks somewhat more than all of it. */
const waitMs = (bytes: number) => 0.05 + bytes / 1e6;
/** A few slow reads may only mean that the thread had to give up its core. */
const slowInARow = 6;
/** Hints hide the waiting, so they are left off this often to see whether they are still needed. */
const coldMs = 400;

let coldUntil = 0;

/** It holds no file open, so a thread can be killed at any time. */
export class ReadAhead {
  private isCold = performance.now() < coldUntil;
  private slowCount = 0;
  private hinted = 0;
  private startedAt: number | undefined;

  constructor(
    private readonly paths: readonly string[],
    private readonly bytesWanted = bytesAhead,
  ) {}

  /** Call before opening each file. */
  before(index: number): void {
    if (!this.isCold) return void (this.startedAt = performance.now());
    const end = Math.min(this.paths.length, index + filesAhead);
    for (this.hinted = Math.max(this.hinted, index + 1); this.hinted < end; this.hinted++) {
      try {
        const path = this.paths[this.hinted] as string;
        // A hint would wait for the download, and the file may never be read.
        if (!isPlaceholder(path)) system().expectRead(path, this.bytesWanted);
      } catch (error) {
        // What is wrong with a file is reported when it is read.
        if (systemCode(error) === 'ENOSYS') this.hinted = Infinity;
        else if (systemCode(error) === undefined) throw error;
      }
    }
  }

  /** Call after reading. Only each file's first read counts. */
  after(bytes: number): void {
    if (this.startedAt === undefined) return;
    const isSlow = performance.now() - this.startedAt > waitMs(bytes);
    this.slowCount = isSlow ? this.slowCount + 1 : 0;
    this.isCold = this.slowCount >= slowInARow;
    if (this.isCold) coldUntil = performance.now() + coldMs;
    this.startedAt = undefined;
  }
}
