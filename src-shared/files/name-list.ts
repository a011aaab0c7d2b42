import { withoutAccents } from '../text/accents';

/**
 * Many names in one string, each between NULs, which no name contains. Splitting 100,000 names apart would take
 * the window several frames, and searching one string is faster than searching each.
 */
export interface NameList {
  readonly text: string;
  /** Where each name starts, and last the length of the text. */
  readonly starts: Uint32Array;
}

export function packNames(names: readonly string[]): NameList {
  const starts = new Uint32Array(names.length + 1).fill(1);
  names.forEach((name, index) => (starts[index + 1] = (starts[index] as number) + name.length + 1));
  return { text: ['', ...names, ''].join('\0'), starts };
}

/** The lists in which typed text is looked for. */
export function packFoldedNames(folded: readonly string[]) {
  const foldedNames = packNames(folded);
  const unaccented = withoutAccents(foldedNames.text);
  if (unaccented === foldedNames.text) return { foldedNames };
  return { foldedNames, unaccentedNames: packNames(unaccented.slice(1, -1).split('\0')) };
}

/** Empty for an index that is out of range. */
export function nameAt({ text, starts }: NameList, index: number): string {
  return text.slice(starts[index] ?? text.length, (starts[index + 1] ?? 1) - 1);
}

/** The indexes at which this name stands. */
export function* indexesOf({ text, starts }: NameList, name: string): Generator<number> {
  const framed = `\0${name}\0`;
  for (let at = text.indexOf(framed); at >= 0; at = text.indexOf(framed, at + 1))
    yield starts.indexOf(at + 1);
}

/** For plain pieces with a * between each two: what a filter mostly asks, and several times faster than a regex. */
function namesWithPieces({ text, starts }: NameList, pieces: readonly string[]): Uint8Array {
  const [first = '', last = '', middle] = [pieces[0], pieces.at(-1), pieces.slice(1, -1)];
  const matches = new Uint8Array(starts.length - 1);
  // Where each piece next stands, so that no stretch of the text is searched twice.
  const nextAt = new Int32Array(middle.length);
  for (let index = 0; index < matches.length; index++) {
    const start = starts[index] as number;
    const end = (starts[index + 1] as number) - 1 - last.length;
    if ((last !== '' && !text.startsWith(last, end)) || (first !== '' && !text.startsWith(first, start)))
      continue;
    let from = start + first.length;
    for (let number = 0; number < middle.length && from <= end; number++) {
      const piece = middle[number] as string;
      if ((nextAt[number] as number) < from) nextAt[number] = text.indexOf(piece, from);
      if (nextAt[number] === -1) return matches;
      from = (nextAt[number] as number) + piece.length;
    }
    if (from <= end) matches[index] = 1;
  }
  return matches;
}

/** For each name, 1 if the whole of it fits a pattern of * and ?. */
export function matchNames({ text, starts }: NameList, pattern: string): Uint8Array {
  const pieces = pattern.split(/\*+/);
  if (pieces.length > 1 && !pattern.includes('?')) return namesWithPieces({ text, starts }, pieces);
  const [first = '', ...others] = pieces.map((piece) =>
    piece.replace(/[$()+.[\\\]^{|}]/g, '\\$&').replaceAll('?', '[^\\0]'),
  );
  const last = others.pop();
  // A lookahead is never backtracked into, so each piece is found once and no pattern can take long.
  const middle = others.map((piece, index) => `(?=([^\\0]*?${piece}))(?:\\${index + 1})`).join('');
  const regex = new RegExp(
    `\\0(?:${first})${middle}${last === undefined ? '' : `[^\\0]*${last}`}(?=\\0)`,
    'gu',
  );
  const matches = new Uint8Array(starts.length - 1);
  for (let index = 0; regex.test(text);) {
    while ((starts[index + 1] as number) <= regex.lastIndex) index++;
    matches[index] = 1;
  }
  return matches;
}
