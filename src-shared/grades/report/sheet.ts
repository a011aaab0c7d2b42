// A laid-out sheet, which the workbook, the preview and the PDF all draw, and the parts that one is made of.
import { type Grade, gradeValue } from '../grade';
import type { PageSetup } from './page-setup';
import { type StyleName, styles } from './styles';
import type { Language, Wording } from './wording';

/** What every sheet of a report is laid out with. */
export type Setting = Omit<PageSetup, 'language'> & Wording & { readonly dateText: string };

export interface Cell {
  readonly value: string | number | null;
  readonly style: StyleName;
  /** How many columns it covers. */
  readonly span?: number;
}

export interface Row {
  readonly cells: readonly Cell[];
  readonly heightPoints: number;
}

export interface Sheet {
  /** At the foot of each page, so that a loose one can be put back. */
  readonly footer: string;
  /** In widths of a digit, as spreadsheets measure them. */
  readonly widths: readonly number[];
  readonly titles: readonly Row[];
  /** Frozen, and repeated on each page. */
  readonly header: readonly Row[];
  readonly body: readonly Row[];
  readonly closing: readonly Row[];
  /** Frozen, and repeated when the sheet is several pages wide. */
  readonly leadingColumns: number;
  readonly pagesWide: number;
  readonly isLandscape: boolean;
  /** Shrunk until its height fits the page too. */
  readonly isOnePage: boolean;
  /** Decides the decimal sign. */
  readonly language: Language;
  /** The word before a page's number. */
  readonly pageLabel: string;
}

export const lineHeightPoints = 13;
export const maxRowPoints = 400;

export const cell = (value: Cell['value'] | undefined, style: StyleName, span?: number): Cell => ({
  value: value === '' ? null : (value ?? null),
  style,
  span,
});
export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const gap = (heightPoints: number): Row => ({ cells: [], heightPoints });

/** In digit widths, a little generously: capitals and Cyrillic are wider than digits, and CJK twice as wide. */
export function textWidth(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return text.length + 0.35 * count(/\p{Lu}|[mw]/gu) + 0.12 * count(/[^ -~]/g) + count(/[\u2e80-\uffff]/g);
}

/** How many lines wrapped text takes. Spreadsheets do not all size rows on opening, so the report does. */
export function lineCount(text: string, width: number): number {
  if (text.length * 2.5 < width) return 1;
  let [lines, used] = [1, -1];
  for (const word of text.split(' ').map(textWidth)) {
    if (used > 0 && used + 1 + word > width) [lines, used] = [lines + 1, -1];
    for (used += 1 + word; used > width; used -= width) lines++;
  }
  return lines;
}

/** A row as tall as its wrapped text. */
export function fitted(cells: readonly Cell[], widths: readonly number[]): Row {
  let [column, lines] = [0, 1];
  for (const { value, style, span = 1 } of cells) {
    if (typeof value === 'string' && !styles[style].shrinks)
      lines = Math.max(lines, lineCount(value, sum(widths.slice(column, column + span))));
    column += span;
  }
  return { cells, heightPoints: Math.min(maxRowPoints, lines * lineHeightPoints + 3) };
}

export function banner(
  text: string,
  style: 'title' | 'subtitle' | 'caption',
  widths: readonly number[],
): Row {
  const size = { title: 1.6, subtitle: 1.3, caption: 1 }[style];
  const heightPoints = Math.min(
    maxRowPoints,
    lineCount(text, sum(widths) / size) * lineHeightPoints * size + 3,
  );
  return { cells: [cell(text, style, widths.length)], heightPoints };
}

export function labelled(...facts: (readonly [label: string, value: string])[]): string {
  return facts.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join(' · ');
}

export function heightOf({
  titles,
  header,
  body,
  closing,
}: Pick<Sheet, 'titles' | 'header' | 'body' | 'closing'>): number {
  return sum([...titles, ...header, ...body, ...closing].map(({ heightPoints }) => heightPoints));
}

export function gradeCell(text: string, grade: Grade | undefined): Cell {
  const value = gradeValue(text);
  if (grade?.type === 'invalid') return cell(value, 'invalid');
  if (grade && 'passed' in grade && !grade.passed) return cell(value, 'failed');
  return cell(value, 'grade');
}
