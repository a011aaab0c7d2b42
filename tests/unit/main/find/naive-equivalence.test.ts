// The engine against a matcher that works on the text before it was encoded, one character at a time.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '@workers/text/codec';
import { search } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const ascii = ['the', 'The', 'THE', 'other', 'strasse', 'fish', 'kiss', 'iptal', 'a', 'aa', 'x_1', 'u'];
const russian = ['молоко', 'МОЛОКО', 'Молоко', 'я', 'компилятор', 'привет'];
const western = ['Müller', 'MÜLLER', 'Straße', 'für'];
const japanese = ['表示', 'ソフト', 'これは'];
const exotic = [
  'Mu\u0308ller',
  'fu\u0308r',
  'İptal',
  'ıptal',
  'ﬁsh',
  '\u212Aiss',
  'STRAẞE',
  'ΟΔΟΣ',
  'οδος',
  '😀',
  '한글',
  '\u1112\u1161\u11AB',
];
const everything = [...ascii, ...russian, ...western, ...japanese, ...exotic];

/** Each file starts with a plain sentence, as real ones do, so that its encoding can be told. */
const kinds = [
  { encoding: 'utf-8', start: '', words: ascii },
  { encoding: 'utf-8', start: '', words: everything },
  { encoding: 'utf-8', start: '\uFEFF', words: everything },
  ...['utf-16le', 'utf-16be'].flatMap((encoding) => [
    { encoding, start: '\uFEFF', words: everything },
    { encoding, start: 'A first line of ordinary words\n', words: everything },
  ]),
  ...['windows-1251', 'koi8-r', 'cp866'].map((encoding) => ({
    encoding,
    start: 'Это первая строка заметки\n',
    words: [...ascii, ...russian],
  })),
  { encoding: 'windows-1252', start: 'Grüße aus Köln\n', words: [...ascii, ...western] },
  { encoding: 'shift-jis', start: 'これは最初の行です。\n', words: [...ascii, ...japanese] },
];

const file = fc
  .constantFrom(...kinds)
  .chain(({ encoding, start, words }) =>
    fc
      .array(
        fc.tuple(
          fc.constantFrom(...words),
          fc.constantFrom(' ', ' ', ', ', '-', '', '\n', '\n', '\r\n', '\r', '\n\n'),
        ),
        { maxLength: 40, size: 'max' },
      )
      .map((pieces) => ({ encoding, text: start + pieces.flat().join('') })),
  );

const foldings = { ß: 'ss', ẞ: 'ss', İ: 'i', ı: 'i', ﬁ: 'fi', ς: 'σ' };

function normal(text, caseSensitive) {
  const characters = Array.from(text.normalize('NFC'));
  return characters
    .map((character) => (caseSensitive ? character : (foldings[character] ?? character.toLowerCase())))
    .join('');
}

function holds(line, word, { caseSensitive, wholeWord }) {
  const [text, wanted] = [normal(line, caseSensitive), normal(word, caseSensitive)];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    const touchesWord =
      /[\p{L}\p{N}_]$/u.test(text.slice(0, at)) || /^[\p{L}\p{N}_]/u.test(text.slice(at + wanted.length));
    if (!wholeWord || !touchesWord) return true;
  }
  return false;
}

function naive(files, words, query) {
  return files.flatMap(({ text }, index) => {
    const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
    const isInFile = (word) => lines.some((line) => holds(line, word, query));
    if (query.mode === 'none') return words.some(isInFile) ? [] : [`${index}`];
    if (query.mode === 'all' && !words.every(isInFile)) return [];
    return lines.flatMap((line, at) =>
      words.some((word) => holds(line, word, query)) ? [`${index}:${at + 1}:${line}`] : [],
    );
  });
}

test.each([1, 2, 3])('finds exactly the lines that a naive matcher does, on %i threads', async (threads) => {
  let hitCount = 0;
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 3, maxLength: 8 }),
    fc.array(fc.constantFrom(...everything), { minLength: 1, maxLength: 2 }),
    fc.record({
      mode: fc.constantFrom('phrase', 'phrase', 'all', 'any', 'none', 'regex'),
      caseSensitive: fc.boolean(),
      wholeWord: fc.boolean(),
    }),
    fc.record({
      chunkBytes: fc.constantFrom(1, 4, 7, 64, 65_536),
      partBytes: fc.constantFrom(14, 50, 256, 1 << 20),
    }),
    async (files, chosen, options, tuning) => {
      const root = folderWith(
        Object.fromEntries(files.map(({ text, encoding }, index) => [index, encode(text, encoding)])),
      );
      const regex = options.mode === 'regex';
      // A regex folds the line but not itself, so its words are given as they fold.
      const words = regex
        ? chosen.map((word) => normal(word, options.caseSensitive))
        : /phrase|none/.test(options.mode)
          ? chosen.slice(0, 1)
          : chosen;
      const query = {
        ...options,
        regex,
        mode: regex ? 'phrase' : options.mode,
        text: words.join(regex ? '|' : ' '),
      };
      const { hits, progress, skipped } = await search(root, query, { threads, tuning });

      expect(skipped).toEqual({});
      expect(hits.map(({ path, line, text }) => (line ? `${path}:${line}:${text}` : path))).toEqual(
        naive(files, words, query),
      );
      const bytes = files.reduce((sum, { text, encoding }) => sum + encode(text, encoding).length, 0);
      expect(progress).toEqual({
        bytesDone: bytes,
        bytesTotal: bytes,
        filesDone: files.length,
        filesTotal: files.length,
        totalIsFinal: true,
      });
      hitCount += hits.length;
    },
  );
  await fc.assert(property, { seed: 2026 + threads, numRuns: Number(process.env.TWINDECK_RUNS ?? 150) });
  expect(hitCount).toBeGreaterThan(300);
});
