// Folding, conditions, spans and context against a matcher that tries each place of the text, letter by letter.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '@workers/text/codec';
import { search } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const typed = [
  "it's",
  'it’s',
  'e-mail',
  '"so"',
  'resume',
  'résumé',
  'lodz',
  'cat',
  'cat dog',
  'dog resume',
  'мои',
  'мой',
  'coop',
];
const western = [
  "it's",
  'It’s',
  'e-mail',
  'e–mail',
  '“so”',
  'resume',
  'Résumé',
  'resumé',
  'cat',
  'dog',
  'co\u00adop',
];
const everything = [
  ...western,
  'e\u2011mail',
  're\u0301sume\u0301',
  'Łódź',
  'мои',
  'мой',
  'мои\u0306',
  'c\u200bat',
];
const kinds = [
  { encoding: 'utf-8', start: '', words: everything },
  { encoding: 'utf-16le', start: '\uFEFF', words: everything },
  {
    encoding: 'windows-1252',
    start: 'Après le déjeuner, mon père est allé à la bibliothèque, où il a lu la première scène très tôt\n',
    words: western,
  },
];
const file = fc
  .constantFrom(...kinds)
  .chain(({ encoding, start, words }) =>
    fc
      .array(
        fc.tuple(
          fc.constantFrom(...words),
          fc.constantFrom(' ', ' ', '\u00a0', '\n', '\r\n', '\n  ', '\n\n'),
        ),
        { maxLength: 24, size: 'max' },
      )
      .map((pieces) => ({ encoding, text: start + pieces.flat().join('') })),
  );

const keyboard = {
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '\u2011': '-',
  '\u00a0': ' ',
  '\u00ad': '',
  '\u200b': '',
};
const plain = { é: 'e', ł: 'l', ó: 'o', ź: 'z' };

function lettersOf(text, { caseSensitive }) {
  const letters = Array.from(text.normalize('NFC'));
  return caseSensitive
    ? letters
    : letters.map((letter) => keyboard[letter] ?? letter.toLowerCase()).filter(Boolean);
}

function matchesAt(letters, start, wanted, { ignoreAccents, spansLines }) {
  let at = start;
  return wanted.every((letter) => {
    const [gap] = (spansLines && letter === ' ' && /^ *\n */.exec(letters.slice(at).join(''))) || [];
    const found = letters[at];
    at += gap?.length ?? 1;
    return gap || found === letter || (ignoreAccents && plain[found] === letter);
  });
}

function naive(text, query) {
  const lines = text
    .replace(/^\uFEFF/, '')
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
  const letters = lettersOf(lines.join('\n'), query);
  const linesWith = (word) =>
    letters.flatMap((_, at) =>
      matchesAt(letters, at, lettersOf(word, query), query)
        ? [letters.slice(0, at).join('').split('\n').length]
        : [],
    );
  const holds = (word) => linesWith(word).length > 0;
  const hits = query.and.every(holds) && !query.not.some(holds) ? linesWith(query.text) : [];
  return lines.flatMap((line, index) => {
    const isShown = hits.some(
      (hit) => index + 1 >= hit - query.linesBefore && index + 1 <= hit + query.linesAfter,
    );
    return isShown ? [`${index + 1}${hits.includes(index + 1) ? ':' : '-'}${line}`] : [];
  });
}

test('finds exactly the lines that a naive matcher does', async () => {
  let hitCount = 0;
  const word = fc.constantFrom(...typed);
  const others = fc.oneof(fc.constant([]), fc.array(word, { maxLength: 1 }));
  const context = fc.constantFrom(0, 0, 1, 3);
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 4, maxLength: 8 }),
    fc.record({
      text: word,
      and: others,
      not: others,
      caseSensitive: fc.constantFrom(false, false, true),
      ignoreAccents: fc.boolean(),
      spansLines: fc.boolean(),
      linesBefore: context,
      linesAfter: context,
    }),
    fc.record({ chunkBytes: fc.constantFrom(4, 7, 65_536), partBytes: fc.constantFrom(14, 50, 1 << 20) }),
    async (files, query, tuning) => {
      const root = folderWith(
        Object.fromEntries(files.map(({ text, encoding }, index) => [index, encode(text, encoding)])),
      );
      const { hits, skipped } = await search(root, query, { tuning });
      expect(skipped).toEqual({});
      expect(
        hits.map(({ path, line, text, marked }) => `${path}/${line}${marked?.length ? ':' : '-'}${text}`),
      ).toEqual(files.flatMap(({ text }, index) => naive(text, query).map((line) => `${index}/${line}`)));
      hitCount += hits.length;
    },
  );
  await fc.assert(property, {
    seed: 17,
    numRuns: Number(process.env.TWINDECK_RUNS ?? 250),
    endOnFailure: true,
  });
  expect(hitCount).toBeGreaterThan(500);
}, 600_000);

test('plain letters find accented names, and an accented letter only itself', async () => {
  const root = folderWith({ 'Łódź.txt': '', 're\u0301sume\u0301.doc': '', 'resume.txt': '', 'мой.txt': '' });
  const named = async (mask, ignoreAccents = true) =>
    (await search(root, { mask, ignoreAccents })).paths.map((path) => path.normalize());
  expect(await named('lodz resume* мои')).toEqual(['resume.txt', 'résumé.doc', 'Łódź.txt']);
  expect(await named('résumé')).toEqual(['résumé.doc']);
  expect(await named('lodz resume*', false)).toEqual(['resume.txt']);
});
