// Turns the characters of a PDF's page into lines. PDFium has put spaces and line ends wherever it saw a gap, which
// also tears words whose letters are spaced out, or whose accents are drawn by themselves.
import type { Line } from './pdf-paragraphs';

/** The direction of the text, its size, and its baseline measured across that direction. */
interface Setting {
  readonly cos: number;
  readonly sin: number;
  readonly size: number;
  readonly height: number;
}

export interface PageCharacters {
  readonly codes: Uint32Array;
  /** Its left, top, right and bottom are at four times `index` in what this returns. */
  boxesWith(index: number): Float32Array;
  settingOf(index: number): Setting;
}

/** Measured along the text, so that rotated pages come out the same. */
interface Span {
  start: number;
  end: number;
}

interface Word extends Span {
  text: string;
  readonly setting: Setting;
}

/** PDFium's mark for a hyphen that ends a line. It puts no line end after it. */
const wrapHyphens = new Set([0x02, 0xfffe]);
const isSpace = (code: number) => code === 0x20 || code === 0x0d || code === 0x0a || code === 0x09;
/** The spacing accents, each with the combining one that it stands for. */
const accents = new Map(
  Array.from('`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛', (accent, index) => [
    accent.charCodeAt(0),
    '\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328'.charAt(
      index,
    ),
  ]),
);
/** An accent may be drawn before its letter, after it, or after the rest of its line. */
const accentReach = 200;
/** As shares of the font's size. */
const gaps = { narrowestSpace: 0.12, widestSpace: 1.1 };

const characterOf = (code: number) =>
  wrapHyphens.has(code) ? '-' : code <= 0x10ffff && code > 0 ? String.fromCodePoint(code) : '';

function spanOf(page: PageCharacters, index: number, { cos, sin }: Setting): Span {
  const boxes = page.boxesWith(index);
  const left = boxes[4 * index] as number;
  const top = boxes[4 * index + 1] as number;
  const right = boxes[4 * index + 2] as number;
  const bottom = boxes[4 * index + 3] as number;
  const middle = ((left + right) * cos + (top + bottom) * sin) / 2;
  const half = (Math.abs((right - left) * cos) + Math.abs((top - bottom) * sin)) / 2;
  return { start: middle - half, end: middle + half };
}

function letterUnder(page: PageCharacters, accent: number): number | undefined {
  const { codes } = page;
  const setting = page.settingOf(accent);
  const { start, end } = spanOf(page, accent, setting);
  const middle = (start + end) / 2;
  for (let step = 1; step < 2 * accentReach; step++) {
    const index = accent + (step % 2 ? (step + 1) / 2 : -step / 2);
    if (index < 0 || index >= codes.length) continue;
    const code = codes[index] as number;
    if (code < 0x41) continue;
    const letter = spanOf(page, index, setting);
    if (middle <= letter.start || middle >= letter.end) continue;
    if (accents.has(code) || !/\p{L}/u.test(characterOf(code))) continue;
    if (Math.abs(page.settingOf(index).height - setting.height) < 0.6 * setting.size) return index;
  }
  return undefined;
}

/** The new text of each letter that has an accent drawn over it, and nothing for that accent. */
function accentsSet(page: PageCharacters): Map<number, string> {
  const changed = new Map<number, string>();
  page.codes.forEach((code, index) => {
    const mark = code >= 0x5e ? accents.get(code) : undefined;
    const letter = mark && letterUnder(page, index);
    if (typeof letter !== 'number') return;
    const base = changed.get(letter) ?? characterOf(page.codes[letter] ?? 0).replace('ı', 'i');
    changed.set(letter, `${base}${mark}`.normalize('NFC')).set(index, '');
  });
  return changed;
}

/** The words of each line, as PDFium broke them. */
function rowsOf(page: PageCharacters): Word[][] {
  const { codes } = page;
  const changed = accentsSet(page);
  const rows: Word[][] = [];
  let [text, first, last, isRowOpen, followsAccent] = ['', 0, 0, false, false];
  function endWord(): void {
    if (text === '') return;
    const setting = page.settingOf(first);
    const [head, tail] = [spanOf(page, first, setting), spanOf(page, last, setting)];
    const word = {
      text,
      setting,
      start: Math.min(head.start, tail.start),
      end: Math.max(head.end, tail.end),
    };
    const row = rows.at(-1);
    const before = row?.at(-1);
    const isLevel =
      before &&
      Math.abs(setting.height - before.setting.height) <= Math.max(setting.size, before.setting.size);
    // PDFium also ends a line after a raised character, such as a footnote's number.
    const mayBeTorn = followsAccent || !isRowOpen;
    if (mayBeTorn && isLevel && Math.abs(word.start - before.end) < gaps.narrowestSpace * setting.size)
      Object.assign(before, { text: before.text + text, end: word.end });
    else if (isLevel && (isRowOpen || word.start > before.end)) row?.push(word);
    else rows.push([word]);
    [text, isRowOpen, followsAccent] = ['', true, false];
  }
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] as number;
    const character = isSpace(code) ? '' : (changed.get(index) ?? characterOf(code));
    if (character !== '') {
      if (text === '') [first, followsAccent] = [index, followsAccent || changed.has(index)];
      text += character;
      last = index;
    }
    const endsRow = code === 0x0a || wrapHyphens.has(code);
    if (endsRow || character === '') endWord();
    if (endsRow) isRowOpen = false;
    if (character === '' && changed.has(index)) followsAccent = true;
  }
  endWord();
  return rows;
}

const isLetter = (word: Word | undefined) =>
  word !== undefined && word.text.length <= 2 && /^[\p{L}\p{N}]\P{Ll}?$/u.test(word.text);

/** With the narrow gaps closed in each run of single letters. The wide ones are those between its words. */
function unspaced(words: readonly Word[]): string {
  let text = '';
  for (let from = 0, to = 1; from < words.length; from = to++) {
    if (isLetter(words[from])) while (isLetter(words[to])) to++;
    const run = words.slice(from, to);
    const widths = run.slice(1).map((word, index) => word.start - (run[index] as Word).end);
    const usual = widths.toSorted((a, b) => a - b)[Math.floor((widths.length - 1) / 2)] ?? 0;
    for (const [index, word] of run.entries()) {
      const isClosed =
        run.length >= 3 && (widths[index - 1] ?? Infinity) < usual + gaps.narrowestSpace * word.setting.size;
      text += isClosed || text === '' ? word.text : ` ${word.text}`;
    }
  }
  return text;
}

export function linesOf(page: PageCharacters): Line[] {
  return rowsOf(page).map((words) => {
    let [start, end, size, hasGap, letterCount] = [Infinity, -Infinity, 0, false, 0];
    for (const word of words) {
      hasGap ||= end > start && word.start - end > gaps.widestSpace * word.setting.size;
      [start, end, size] = [
        Math.min(start, word.start),
        Math.max(end, word.end),
        Math.max(size, word.setting.size),
      ];
      if (word.text.length === 1) letterCount++;
    }
    const text = words.map((word) => word.text).join(' ');
    const height = words[0]?.setting.height ?? 0;
    return { text, variant: letterCount >= 2 ? unspaced(words) : text, start, end, height, size, hasGap };
  });
}
