import type { LineMark, TextSource } from '@shared/viewer/viewing';
import { request } from '../app/ipc';

const never = Number.MAX_SAFE_INTEGER;

/** Line numbers in a large file: counted only when asked for, and on from the nearest count so far. */
export class LineIndex {
  private marks: LineMark[] = [];

  constructor(private readonly source: TextSource) {}

  remember(mark: LineMark): void {
    if (!this.marks.some(({ offset }) => offset === mark.offset)) this.marks.push(mark);
  }

  forget(): void {
    this.marks = [];
  }

  /** Stops at the offset or at the start of the line, or else at the end of the file. */
  async countTo(goal: Partial<LineMark>, signal: AbortSignal, onProgress: (offset: number) => void) {
    const until = { offset: never, line: never, ...goal };
    let from = this.marks
      .filter(({ offset, line }) => offset <= until.offset && line < until.line)
      .reduce((best, mark) => (mark.offset > best.offset ? mark : best), { offset: 0, line: 1 });
    for (let isDone = from.offset === until.offset || from.line === until.line; !isDone;) {
      ({ mark: from, isDone } = await request('viewer:count-lines', { ...this.source, from, until }));
      signal.throwIfAborted();
      this.remember(from);
      if (!isDone) onProgress(from.offset);
    }
    return from;
  }
}
