// An index never changes an answer. TWINDECK_PROPERTY_RUNS=200 tries more.
import { readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normaliserFor, foldAsTyped } from '@shared/find/normal-form';
import { accentedForms } from '@shared/text/accents';
import { skeletonOf } from '@workers/find/index/skeleton';
import { encode } from '@workers/text/codec';
import { docxOf, pdfOf, zipOf } from '../../../support/documents';
import { writeTree } from '../../../support/folders';
import { answerOf, index, ownIndexes } from '../../../support/indexes';
import { mailOf, mimePart } from '../../../support/mail';
import { folderWith } from '../../../support/unit';

const plain = [
  'marmot',
  'MARMOT',
  'badger',
  'resume',
  'strasse',
  "that's it",
  'well-known',
  'oeuvre',
  'x_suspend',
];
const western = ['Müller', 'résumé', 'Straße', 'œuvre', 'That’s it', 'mar\u00admot', 'well–known'];
const russian = ['молоко', 'МОЛОКО', 'привет мир'];
const japanese = ['表示', 'これはソフト'];
const all = [
  ...plain,
  ...western,
  ...russian,
  ...japanese,
  'Mu\u0308ller',
  'Łódź',
  'İptal',
  'ΟΔΟΣ',
  '한글날',
];

const coded = (encoding) => (text) => encode(text, encoding);
const escaped = (text, escape) => text.replace(/[^\0-~]/g, (letter) => escape(letter.charCodeAt(0)));
const kinds = [
  ['txt', plain, coded('utf-8')],
  ['txt', all, coded('utf-8')],
  ['txt', all, (text) => encode(`\uFEFF${text}`, 'utf-16be')],
  ['txt', all, coded('utf-16le')],
  ['txt', [...plain, ...western], coded('windows-1252')],
  ['txt', [...plain, ...russian], coded('windows-1251')],
  ['txt', russian, coded('cp866')],
  ['txt', japanese, coded('shift-jis')],
  ['txt', all, (text) => encode(`\uFEFF${text}`, 'utf-32le')],
  [
    'log',
    russian,
    (text) => Buffer.concat([Buffer.from('Журнал за сегодняшний день\n'.repeat(9)), encode(text, 'koi8-r')]),
  ],
  // The words lie across the end of a block.
  ['txt', all, (text) => Buffer.from(`${'. '.repeat(32_765)}${text}`)],
  ['bin', all, (text) => Buffer.concat([Buffer.of(0, 1, 2, 0xff), Buffer.from(text), Buffer.of(0)])],
  ['bin', all, (text) => Buffer.concat([Buffer.of(0, 1, 2, 0xd8, 0xd8), encode(text, 'utf-16le')])],
  [
    'html',
    all,
    (text) => Buffer.from(`<p>${escaped(text, (code) => `&#${code};`).replaceAll('r', '<b>r</b>')}`),
  ],
  [
    'json',
    all,
    (text) =>
      Buffer.from(escaped(JSON.stringify(text), (code) => `\\u${code.toString(16).padStart(4, '0')}`)),
  ],
  ['docx', all, docxOf],
  ['pdf', plain, (text) => pdfOf(text.replaceAll('bad', 'bad-\n'))],
  ['eml', all, (text) => Buffer.from(mailOf('Hello', mimePart('text/plain; charset=utf-8', text)))],
  ['zip', russian, (text) => zipOf({ 'a.txt': encode(text, 'windows-1251'), 'b.docx': docxOf('badger') })],
  ['gz', all, (text) => gzipSync(text)],
  ['docx', plain, (text) => Buffer.from(docxOf(text)).subarray(0, 200)],
] as const;

const file = fc.constantFrom(...kinds).chain(([ending, words, bytesOf]) =>
  fc
    .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', '\n')), {
      minLength: 1,
      maxLength: 3,
    })
    .map((parts) => ({ ending, bytes: bytesOf(parts.flat().join('')) })),
);
const word = fc.constantFrom(...all, 'muller', 'lodz', 'iptal', 'οδος');
const often = fc.constantFrom(false, false, false, true);
const query = fc
  .tuple(
    fc.oneof(
      { arbitrary: fc.record({ text: word, ignoreAccents: fc.boolean() }), weight: 4 },
      fc.record({
        text: fc.tuple(word, word).map((two) => two.join(' ')),
        mode: fc.constantFrom('all', 'any', 'none', 'phrase'),
        spansLines: fc.boolean(),
      }),
      fc.record({
        text: fc.tuple(word, word, fc.constantFrom('|', '.*', '\\s+')).map(([a, b, glue]) => a + glue + b),
        regex: fc.constant(true),
      }),
      fc.record({ text: word, and: fc.array(word, { maxLength: 1 }), not: fc.array(word, { maxLength: 1 }) }),
    ),
    fc.record({ caseSensitive: often, wholeWord: often, mask: fc.constantFrom('', '', '', '*.txt') }),
  )
  .map(([what, how]) => ({ ...what, ...how }));
const round = fc.record({
  changes: fc.array(
    fc.tuple(fc.constantFrom('edit', 'disguise', 'replace', 'rename', 'delete'), fc.nat(), file),
    { maxLength: 4 },
  ),
  updates: often,
  queries: fc.array(query, { minLength: 3, maxLength: 3 }),
});

function change(root: string, names: string[], [how, place, { bytes }]) {
  const at = place % names.length;
  const [path, other] = [`${root}/${names[at]}`, `${root}/${names[(at + 1) % names.length]}`];
  const { atime, mtime } = statSync(path);
  if (how === 'edit') writeFileSync(path, bytes);
  // Size and date stay as they were.
  if (how === 'disguise')
    writeFileSync(path, Buffer.concat([bytes, readFileSync(path)], statSync(path).size));
  if (how === 'replace') writeFileSync(`${path}~`, bytes);
  if (how === 'replace') renameSync(`${path}~`, path);
  if (how === 'rename') renameSync(path, other);
  if (how === 'delete') rmSync(path);
  if (how === 'rename' || how === 'delete') names.splice(at, 1);
  else if (how !== 'edit') utimesSync(path, atime, mtime);
}

test('the indexed answer is the scan’s, whatever happens to the files', { timeout: 3_600_000 }, async () => {
  ownIndexes();
  const read = { narrowed: 0, hits: 0 };
  const rounds = fc.array(round, { minLength: 2, maxLength: 2 });
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 30, maxLength: 30 }),
    rounds,
    async (files, steps) => {
      const names = files.map(({ ending }, number) => `${['', 'a/', 'a/b/'][number % 3]}${number}.${ending}`);
      const root = writeTree(
        folderWith(),
        Object.fromEntries(names.map((name, at) => [name, files[at].bytes])),
      );
      for (const name of names) utimesSync(`${root}/${name}`, 1e9, 1e9);
      await index(root);
      for (const { changes, updates, queries } of steps) {
        for (const one of changes) change(root, names, one);
        if (updates) await index(root);
        for (const asked of queries) {
          const [indexed, scanned] = await Promise.all([answerOf(root, asked), answerOf(root, asked, false)]);
          expect(indexed.answer, JSON.stringify(asked)).toEqual(scanned.answer);
          read.narrowed += Number(indexed.bytesRead < scanned.bytesRead);
          read.hits += scanned.answer.hits.length;
        }
      }
    },
  );
  const { TWINDECK_PROPERTY_RUNS = 3, TWINDECK_PROPERTY_SEED = 18 } = process.env;
  await fc.assert(property, {
    seed: Number(TWINDECK_PROPERTY_SEED),
    numRuns: Number(TWINDECK_PROPERTY_RUNS),
    endOnFailure: true,
  });
  expect(read.hits).toBeGreaterThan(20);
  expect(read.narrowed).toBeGreaterThan(9);
});

test('no folding of any character changes its skeleton, and that fits its room', () => {
  const wrong = [];
  for (let code = 0; code < 0x20000; code++) {
    const character = String.fromCodePoint(code);
    const forms = [normaliserFor(true), normaliserFor(false), foldAsTyped].map((form) => form(character));
    const own = skeletonOf(`${character}.`);
    const isKin = (form) => skeletonOf(`${form}.`).equals(own);
    if (![...forms, character.normalize('NFD'), ...accentedForms(character)].every(isKin))
      wrong.push(code.toString(16));
    if (skeletonOf(character).length !== own.length - 1) wrong.push(`long ${code.toString(16)}`);
  }
  expect(wrong).toEqual([]);
});
