// A replace against String.replace on the text before it was encoded, with windows of a few lines and of a few words.
import { readFileSync, statSync, utimesSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepareSearch } from '@main/find/search';
import { Job } from '@main/jobs/job';
import { operationsOf } from '@main/operations/operations';
import { replaceOperation } from '@main/replace/run-replace';
import { Targets } from '@main/replace/targets';
import { defaultQuery } from '@shared/find/default-query';
import { pathToBytes } from '@workers/disk/lossless';
import { encode } from '@workers/text/codec';
import { app } from '../../../support/handlers';
import { folderWith } from '../../../support/unit';

const ascii = ['cat', 'Cat', 'CAT', 'scatter', 'dog', 'a', 'x_1', '\\'];
const [western, russian, japanese] = [
  ['Müller', 'für'],
  ['молоко', 'МОЛОКО'],
  ['表示', 'ソフト'],
];
const everything = [...ascii, ...western, ...russian, ...japanese, '😀'];
const kinds = [
  { encoding: 'utf-8', start: '', words: everything },
  { encoding: 'utf-8', start: '\uFEFF', words: everything },
  { encoding: 'utf-8', start: 'Это первая строка, а в ней байт \udcff\n', words: everything },
  { encoding: 'utf-16le', start: '\uFEFF', words: everything },
  { encoding: 'utf-16be', start: '\uFEFF', words: everything },
  {
    encoding: 'windows-1251',
    start: 'Это первая строка обычной заметки про старый дом\n',
    words: [...ascii, ...russian],
  },
  {
    encoding: 'windows-1252',
    start: 'Le café est très chaud, et la crème brûlée aussi\n',
    words: [...ascii, ...western],
  },
  { encoding: 'shift-jis', start: 'これは最初の行です。\n', words: [...ascii, ...japanese] },
];

const file = fc.constantFrom(...kinds).chain(({ encoding, start, words }) =>
  fc
    .array(
      fc.tuple(
        fc.constantFrom(...words),
        fc.constantFrom(' ', ' ', ' ', ', ', '', '\n', '\r\n', '\r', '\n\n'),
      ),
      { maxLength: 90, size: 'max' },
    )
    .chain((pieces) =>
      fc.boolean().map((isOneLine) =>
        pieces
          .flat()
          .join('')
          .replace(isOneLine ? /[\r\n]/g : /$^/, ' '),
      ),
    )
    .map((body) => ({ encoding, text: start + body })),
);

const letter = String.raw`[\p{L}\p{N}_]`;
const rules = [
  [{ text: 'cat' }, 'tiger', /cat/giu],
  [{ text: 'Cat', caseSensitive: true }, '', /Cat/gu],
  [{ text: 'cat', wholeWord: true }, 'cat cat', new RegExp(`(?<!${letter})cat(?!${letter})`, 'giu')],
  [{ text: '\\' }, '/', /\\/gu],
  [{ text: 'молоко' }, 'кефир', /молоко/giu],
  [{ text: 'müller' }, 'Jäger', /müller/giu],
  [{ text: '表示' }, 'ソフト', /表示/gu],
  [{ text: '(c)(a)t|(dog)', regex: true }, '$2$3$1$$', /(c)(a)t|(dog)/giu],
  [{ text: '^a', regex: true }, '<$&>', /^a/gimu],
  [{ text: 'g$', regex: true }, 'gs', /g$/gimu],
  [{ text: 'dog\\n(cat|a)', regex: true }, '$1', /dog(?:\r\n|\r|\n)(cat|a)/giu],
  [{ text: 'cat dog', spansLines: true }, 'pets', /cat(?: *(?:\r\n|\r|\n) *| )dog/giu],
] as const;

const bytesOf = (text, encoding) => (encoding === 'utf-8' ? pathToBytes(text) : encode(text, encoding));

test('equals a naive replace, and an undo restores every byte and date', async () => {
  const { services, finished, undo } = app();
  let changedCount = 0;
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 6, maxLength: 20 }),
    fc.constantFrom(...rules),
    fc.constantFrom(160, 202, 512, undefined),
    async (files, [asked, replacement, naive], windowBytes) => {
      const before = files.map(({ text, encoding }) => bytesOf(text, encoding));
      const after = files.map(({ text, encoding }) =>
        bytesOf(
          text.replace(/(?<=^\uFEFF?)[^\uFEFF]+/, (body) => body.replace(naive, replacement)),
          encoding,
        ),
      );
      const root = folderWith(Object.fromEntries(before.entries()));
      const paths = files.map((_, index) => `${root}/${index}`);
      for (const path of paths) utimesSync(path, 1e9, 1.5e9 + 0.123456);
      const datesOf = () => paths.map((path) => statSync(path, { bigint: true }).mtimeNs);
      const dates = datesOf();

      const query = { ...defaultQuery, ...asked, roots: [root], isForReplace: true };
      const found = new Targets();
      const search = new Job(1, {
        kind: 'search',
        title: '',
        run: await prepareSearch(query, ({ runs }) => runs.forEach((run) => found.add(run))),
      });
      search.start();
      await search.ended();
      const rule = { query, replacement, keepsCase: false };
      const { targets, left } = found;
      operationsOf(services).enqueue({
        ...replaceOperation(rule, targets, left),
        work: (run) => run('rewriteFiles', { rule, targets, windowBytes }),
      });
      await finished();
      expect(paths.map((path) => readFileSync(path).toString('latin1'))).toEqual(
        after.map((bytes) => bytes.toString('latin1')),
      );
      if (targets.length === 0) return;
      changedCount += targets.length;
      await undo();
      expect(paths.map((path) => readFileSync(path))).toEqual(before);
      expect(datesOf()).toEqual(dates);
    },
  );
  await fc.assert(property, {
    seed: 19,
    numRuns: Number(process.env.TWINDECK_RUNS ?? 50),
    endOnFailure: true,
  });
  expect(changedCount).toBeGreaterThan(100);
}, 600_000);
