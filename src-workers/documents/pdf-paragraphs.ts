// A PDF has no paragraphs. This puts its lines into them, so that a phrase is found across a line wrap. In doubt it
// joins.

export interface PdfParagraph {
  readonly text: string;
  /** With the other guess at each hyphen that ends a line, since "well-known" and "exam-ple" wrap alike. */
  readonly variant: string;
}

/** Measured along the text, so that rotated pages come out the same. */
export interface Line {
  readonly text: string;
  /** With spaced-out letters closed up. */
  readonly variant: string;
  readonly start: number;
  readonly end: number;
  readonly height: number;
  readonly size: number;
  /** It has a gap wider than any space, as between a table's cells. */
  readonly hasGap: boolean;
}

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303fー\uff00-\uff65]/u;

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

export function paragraphsOf(lines: readonly Line[]): PdfParagraph[] {
  const paragraphs: { text: string; variant: string }[] = [];
  let paragraph = { text: '', variant: '' };
  let edge = -Infinity;
  let pitch: number | undefined;
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    edge = Math.max(edge, line.end);
    const isLast = !next || startsParagraph(line, next, edge, pitch);
    const [between, otherwise] = isLast ? ['', ''] : seam(line.text, next.text);
    const end = between === otherwise ? undefined : -1;
    paragraph.text += line.text.slice(0, end) + between;
    paragraph.variant += line.variant.slice(0, end) + otherwise;
    if (isLast) {
      paragraphs.push(paragraph);
      paragraph = { text: '', variant: '' };
    }
    pitch = !isLast && line.height > next.height ? line.height - next.height : undefined;
    if (pitch === undefined) edge = -Infinity;
  });
  return paragraphs;
}
