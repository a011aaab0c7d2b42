// A PDF has only pieces of text at positions. This puts them into lines and the lines into paragraphs, so that a
// phrase is found across a line wrap. In doubt it joins.

export interface Piece {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly hasEOL: boolean;
}

export interface PdfParagraph {
  readonly text: string;
  /** With the other guess at each hyphen that ends a line, since "well-known" and "exam-ple" wrap alike. */
  readonly variant: string;
}

/** Measured along the text, so that rotated pages come out the same. */
interface Line {
  text: string;
  readonly start: number;
  end: number;
  readonly height: number;
  size: number;
  /** It has a gap wider than any space, as between a table's cells. */
  hasGap: boolean;
}

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303fー\uff00-\uff65]/u;
/** TeX's older fonts draw an accent, then the letter under it. */
const looseAccent = /([´¨ˆ˜ˇ˘˚˝¸]) ?(\p{L})|(?<=\p{L})(`)([aeiouı])/gu;
const combining: Readonly<Record<string, string>> = {
  '`': '\u0300',
  '´': '\u0301',
  ˆ: '\u0302',
  '˜': '\u0303',
  '˘': '\u0306',
  '¨': '\u0308',
  '˚': '\u030a',
  '˝': '\u030b',
  ˇ: '\u030c',
  '¸': '\u0327',
};

function withAccentsSet(text: string): string {
  if (!/[`´¨ˆ˜ˇ˘˚˝¸]/.test(text)) return text;
  return text.replace(looseAccent, (whole, ...groups: (string | undefined)[]) => {
    const [accent = groups[2] ?? '', letter = groups[3] ?? ''] = groups;
    const composed = `${letter === 'ı' ? 'i' : letter}${combining[accent]}`.normalize('NFC');
    return composed.length === 1 ? composed : whole;
  });
}

function linesOf(pieces: readonly Piece[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const { str, transform, width, hasEOL } of pieces) {
    if (str.trim() !== '') {
      const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
      const scale = Math.hypot(a, b) || 1;
      const [start, height, size] = [(x * a + y * b) / scale, (y * a - x * b) / scale, Math.hypot(c, d)];
      if (!line || Math.abs(height - line.height) > Math.max(size, line.size))
        lines.push((line = { text: '', start, end: start, height, size, hasGap: false }));
      line.hasGap ||= start - line.end > 1.1 * size;
      line.end = Math.max(line.end, start + width);
      line.size = Math.max(line.size, size);
    }
    if (line) line.text += str;
    if (hasEOL) line = undefined;
  }
  for (const each of lines) each.text = withAccentsSet(each.text.trim());
  return lines;
}

/** `edge` is how far the paragraph's lines have reached, and `pitch` how far apart they have been. */
function startsParagraph(last: Line, line: Line, edge: number, pitch: number | undefined): boolean {
  const drop = last.height - line.height;
  if (Math.abs(line.size - last.size) > 0.15 * last.size || drop > 3 * last.size) return true;
  if (/^[•◦▪‣●\uf0b7]/.test(line.text)) return true;
  const endsSentence = /[.!?:。！？]["'”’)]?$/.test(last.text.slice(-2));
  if (!endsSentence && /^\p{Ll}/u.test(line.text)) return false;
  if (last.hasGap && line.hasGap) return true;
  if (drop < -last.size || (pitch !== undefined && drop > 1.25 * pitch)) return true;
  // A line that had room for the next word was ended on purpose.
  const firstWord = unspaced.test(line.text.charAt(0)) ? 1 : line.text.search(/\s|$/);
  const firstWordWidth = ((line.end - line.start) * (firstWord + 1)) / line.text.length;
  return last.end + firstWordWidth + 2 * last.size < Math.max(edge, line.end);
}

/** What stands between two lines of a paragraph, in each of its readings. */
function seam(last: string, next: string): readonly [text: string, variant: string] {
  const tail = last.slice(-2);
  if (/\p{L}[-\u00ad\u2010]$/u.test(tail) && /^\p{L}/u.test(next))
    return /^\p{Ll}/u.test(next) ? ['', '-'] : ['-', ''];
  if (/\S[-–—/]$/.test(tail) || (unspaced.test(tail.slice(-1)) && unspaced.test(next.charAt(0))))
    return ['', ''];
  return [' ', ' '];
}

export function paragraphsOf(pieces: readonly Piece[]): PdfParagraph[] {
  const paragraphs: { text: string; variant: string }[] = [];
  const lines = linesOf(pieces);
  let paragraph = { text: '', variant: '' };
  let edge = -Infinity;
  let pitch: number | undefined;
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    edge = Math.max(edge, line.end);
    const isLast = !next || startsParagraph(line, next, edge, pitch);
    const [between, otherwise] = isLast ? ['', ''] : seam(line.text, next.text);
    const text = between === otherwise ? line.text : line.text.slice(0, -1);
    paragraph.text += text + between;
    paragraph.variant += text + otherwise;
    if (isLast) {
      paragraphs.push(paragraph);
      paragraph = { text: '', variant: '' };
    }
    pitch = !isLast && line.height > next.height ? line.height - next.height : undefined;
    if (pitch === undefined) edge = -Infinity;
  });
  return paragraphs;
}
