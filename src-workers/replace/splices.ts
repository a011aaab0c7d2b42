// Works out which bytes of a file a rule changes, and into what. It holds one window of the file at a time.
import type { Replacer } from '@shared/replace/rule';
import type { Target } from '@shared/replace/target';
import { isUtf16 } from '@shared/text/encodings';
import { formatBytes } from '@shared/text/format';
import { decode } from '../text/codec';
import { JoinedLines } from './joined-lines';
import { LeftAloneError, type SourceFile } from './source-file';
import { SourceLine, wholeCharacters } from './source-line';

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly bytes: Buffer;
}

/** The splices up to the offset `end`, in order. */
export interface Stretch {
  readonly splices: readonly Splice[];
  readonly end: number;
}

/** A match that starts in the first half of a window may take all of the second. */
export const defaultWindowBytes = 2 * 1024 * 1024;
/** Where a window starts within a line or a span, it takes this much along for word boundaries and lookbehinds. */
const leadLength = 16;

const lineEnd = /\r\n?|\n/g;
const countEnds = (text: string) => text.match(lineEnd)?.length ?? 0;

/** Finds a place in each line that can match. Only lines of ASCII are ruled out unread. */
function candidatesFor({ terms }: Replacer): RegExp {
  const literals = terms.flatMap((term) => term.literals ?? ['']);
  const sources = literals.map((literal) => literal.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp([...sources, String.raw`[^\0-\x7f]`].join('|'), 'gi');
}

/** A piece of the file. In `view`, each character stands for `unit` bytes, and line ends are themselves. */
interface Window {
  readonly offset: number;
  readonly bytes: Buffer;
  readonly view: string;
  readonly isLast: boolean;
}

export class Splicer {
  private readonly unit: number;
  private readonly candidates: RegExp;
  private readonly isWanted: ((line: number) => boolean) | undefined;
  /** The start of the next window, the number of its first line, and the offset up to which all is settled. */
  private next: { offset: number; line: number; settled: number };
  private lastEnding = '\n';
  private splices: Splice[] = [];

  constructor(
    private readonly file: SourceFile,
    private readonly replacer: Replacer,
    { only, except }: Pick<Target, 'only' | 'except'>,
    private readonly windowBytes = defaultWindowBytes,
  ) {
    this.unit = isUtf16(file.encoding) ? 2 : 1;
    this.candidates = candidatesFor(replacer);
    const listed = new Set(only ?? except);
    this.isWanted = only || except ? (line) => listed.has(line) === (only !== undefined) : undefined;
    this.next = { offset: file.markBytes, line: 1, settled: file.markBytes };
  }

  /** Throws a LeftAloneError, perhaps after some stretches. */
  *stretches(): Generator<Stretch> {
    const spansLines = this.replacer.terms.some((term) => term.spansLines);
    while (this.next.settled < this.file.sizeBytes) {
      const window = this.readWindow();
      if (spansLines) this.takeText(window, this.linesOf(window));
      else this.takeLines(window);
      yield { splices: this.splices, end: this.next.settled };
      this.splices = [];
    }
  }

  private readWindow(): Window {
    const { file, unit } = this;
    const { offset } = this.next;
    let bytes = file.read(offset, this.windowBytes);
    const isLast = offset + bytes.length === file.sizeBytes;
    if (!isLast && unit === 1) bytes = wholeCharacters(bytes);
    const view = unit === 1 ? bytes.toString('latin1') : decode(bytes, file.encoding);
    // A CR at the very end may be half of a CRLF.
    return { offset, bytes, isLast, view: !isLast && view.endsWith('\r') ? view.slice(0, -1) : view };
  }

  private lineAt({ offset, bytes, view }: Window, start: number): SourceLine {
    const { unit, file } = this;
    lineEnd.lastIndex = start;
    const found = lineEnd.exec(view);
    const own = bytes.subarray(unit * start, unit * (found?.index ?? view.length));
    return new SourceLine(own, offset + unit * start, file.encodingOf(own), found?.[0] ?? '');
  }

  private indexAfter(window: Window, line: SourceLine): number {
    return (line.offset + line.bytes.length - window.offset) / this.unit + line.ending.length;
  }

  /** The last has no line end, and is empty if the window ends with one. */
  private linesOf(window: Window): SourceLine[] {
    const lines = [this.lineAt(window, 0)];
    for (let line = lines[0]; line?.ending; lines.push(line))
      line = this.lineAt(window, this.indexAfter(window, line));
    return lines;
  }

  /** Each line by itself, leaving the one that the window cuts to the next. */
  private takeLines(window: Window): void {
    const { view, isLast, offset } = window;
    const startOfLast = Math.max(view.lastIndexOf('\n'), view.lastIndexOf('\r')) + 1;
    if (startOfLast === 0 && !isLast) return this.takeText(window, [this.lineAt(window, 0)]);
    const end = isLast ? view.length : startOfLast;
    let [counted, number] = [0, this.next.line];
    const countTo = (index: number) => {
      if (this.isWanted) number += countEnds(view.slice(counted, index));
      counted = index;
      return number;
    };
    if (startOfLast > 0)
      this.lastEnding =
        /\r\n$/.exec(view.slice(0, startOfLast).slice(-2))?.[0] ?? view.charAt(startOfLast - 1);
    for (let at = 0; at < end;) {
      this.candidates.lastIndex = at;
      let start = this.candidates.exec(view)?.index ?? end;
      if (start >= end) break;
      while (start > at && view[start - 1] !== '\n' && view[start - 1] !== '\r') start--;
      const line = this.lineAt(window, start);
      this.edit([line], countTo(start), Infinity);
      at = this.indexAfter(window, line);
    }
    const settled = isLast ? this.file.sizeBytes : offset + this.unit * end;
    this.next = { offset: settled, line: countTo(end), settled };
  }

  /** The lines as one text, of which the window may cut off the rest. */
  private takeText({ isLast }: Window, lines: readonly SourceLine[]): void {
    const text = new JoinedLines(lines);
    if (isLast) {
      // What follows the last line end is no line.
      this.edit(lines, this.next.line, text.text.length + Number(lines.at(-1)?.text !== ''), text);
      this.next.settled = this.file.sizeBytes;
      return;
    }
    const from = text.indexAt(this.next.settled);
    const half = text.boundaryAt(Math.ceil((from + text.text.length) / 2));
    const reached = Math.max(half, this.edit(lines, this.next.line, half, text));
    if (reached >= text.text.length)
      throw new LeftAloneError(`a match is longer than ${formatBytes(this.windowBytes / 2)}`);
    const lead = text.placeOf(text.boundaryAt(Math.max(0, reached - leadLength)));
    this.next = {
      offset: lead.offset,
      line: this.next.line + lead.number,
      settled: text.placeOf(reached).offset,
    };
  }

  /** Takes the edits that start before the index `limit`. Gives the index at which the last of them ends. */
  private edit(
    lines: readonly SourceLine[],
    firstNumber: number,
    limit: number,
    text = new JoinedLines(lines),
  ): number {
    let reached = 0;
    for (const { start, end, text: typed } of this.replacer.editsIn(
      text.text,
      text.indexAt(this.next.settled),
    )) {
      if (start >= limit) break;
      reached = end;
      const { line, number, offset } = text.placeOf(start);
      const old = text.text.slice(start, end);
      if (typed === old || this.isWanted?.(firstNumber + number) === false) continue;
      const ending = line.ending || lines.at(-2)?.ending || this.lastEnding;
      const bytes = this.file.bytesFor(typed.replaceAll('\n', ending), old, line, offset);
      this.splices.push({ start: offset, end: text.placeOf(end).offset, bytes });
    }
    return reached;
  }
}
