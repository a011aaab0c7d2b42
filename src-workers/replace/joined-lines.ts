import type { SourceLine } from './source-line';

/** Lines as a matcher wants them: joined by LF, whatever ends them in the file. */
export class JoinedLines {
  readonly text: string;
  private cursor = { number: 0, start: 0 };

  constructor(private readonly lines: readonly SourceLine[]) {
    this.text = lines.map((line) => line.text).join('\n');
  }

  /** `number` counts from 0. Asking in ascending order is fast. */
  placeOf(index: number): { line: SourceLine; number: number; offset: number } {
    let { number, start } = index < this.cursor.start ? { number: 0, start: 0 } : this.cursor;
    let line = this.lines[number] as SourceLine;
    for (; index > start + line.text.length; line = this.lines[++number] as SourceLine)
      start += line.text.length + 1;
    this.cursor = { number, start };
    return { line, number, offset: line.offsetOf(index - start) };
  }

  /** For an offset near the start. */
  indexAt(offset: number): number {
    let index = 0;
    while (index < this.text.length && this.placeOf(index).offset < offset)
      index = this.boundaryAt(index + 1);
    return index;
  }

  /** `index`, or the next if that lies within a character. */
  boundaryAt(index: number): number {
    return (this.text.codePointAt(index - 1) ?? 0) > 0xffff ? index + 1 : index;
  }
}
