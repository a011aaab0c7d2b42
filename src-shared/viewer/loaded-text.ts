// The loaded pages of a file, as the viewer shows them. A very long line is broken into rows, since no text
// widget scrolls truly through a line of megabytes. A "position" counts those added breaks; an "index" does not.
import type { Place, TextPage } from './viewing';

export const rowLength = 10_000;

/** A row ends after a space if there is one this near its end. */
const wordLength = 80;

/** Depends on one page alone, so a page looks the same whichever others are loaded. */
function breaksIn({ text, endsInsideLine }: TextPage): number[] {
  const breaks: number[] = [];
  for (let start = 0; text.length - start > rowLength;) {
    const row = text.slice(start, start + rowLength + 1);
    const lineEnd = row.lastIndexOf('\n');
    if (lineEnd >= 0) start += lineEnd + 1;
    else {
      const afterSpace = row.lastIndexOf(' ', rowLength - 1) + 1;
      const splitsPair = (row.codePointAt(rowLength - 1) ?? 0) > 0xffff;
      start += afterSpace > rowLength - wordLength ? afterSpace : rowLength - Number(splitsPair);
      breaks.push(start);
    }
  }
  return endsInsideLine ? [...breaks, text.length] : breaks;
}

/** The view marks each control character with an element of its own, which takes seconds for a page full of them. */
const maxMarkedControls = 2000;

// oxlint-disable-next-line no-control-regex
const controls = /[\0-\x08\v-\x1f\x7f-\x9f]/g;

/** The page's text, with a dot for each control character if it has too many to mark. */
function drawable({ text }: TextPage): string {
  return (text.match(controls)?.length ?? 0) > maxMarkedControls ? text.replace(controls, '·') : text;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export class LoadedText {
  /** The file's own text. */
  readonly plain: string;
  /** With the added breaks, and perhaps dots for control characters. */
  readonly shown: string;
  /** The index before which each break stands. */
  private readonly breaks: number[] = [];
  /** The rows, from 1, that go on with the line of the row above. */
  private readonly laterRows: number[] = [];

  constructor(readonly pages: readonly TextPage[]) {
    let plain = '';
    for (const page of pages) {
      this.breaks.push(...breaksIn(page).map((index) => plain.length + index));
      plain += page.text;
    }
    const drawn = pages.map(drawable).join('');
    const pieces = [0, ...this.breaks].map((start, number) => drawn.slice(start, this.breaks[number]));
    for (const piece of pieces.slice(0, -1))
      this.laterRows.push((this.laterRows.at(-1) ?? 1) + countLineEnds(piece) + 1);
    this.plain = plain;
    this.shown = pieces.join('\n');
  }

  get hasBrokenLines(): boolean {
    return this.breaks.length > 0;
  }

  indexOf({ page, index }: Place): number {
    const before = this.pages.reduce((sum, known) => sum + (known.page < page ? known.text.length : 0), 0);
    return Math.min(before + index, this.plain.length);
  }

  positionOf(index: number): number {
    return index + this.breaks.filter((at) => at <= index).length;
  }

  indexAt(position: number): number {
    return position - this.breaks.filter((at, number) => at + number < position).length;
  }

  placeOf(wanted: number): Place {
    let index = wanted;
    for (const { page, text } of this.pages) {
      if (index < text.length || page === this.pages.at(-1)?.page) return { page, index };
      index -= text.length;
    }
    return { page: 0, index: 0 };
  }

  isLaterRow(row: number): boolean {
    return this.laterRows.includes(row);
  }

  /** How many of the file's line ends come before a row. */
  linesBefore(row: number): number {
    return row - 1 - this.laterRows.filter((later) => later <= row).length;
  }
}
