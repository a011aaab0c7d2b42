import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ColumnId } from '@shared/files/columns';
import { Entries } from '@shared/files/entries';
import { matchNames, packNames } from '@shared/files/name-list';
import { naturalOrder } from '@shared/files/natural-order';
import { pathsFor } from '@shared/files/paths';
import { rowStartingWith, sortEntries, visibleRows } from '@shared/files/rows';
import { list } from '@workers/files/list';
import { writeTree } from '../../../support/folders';
import { folderWith } from '../../../support/unit';

const entriesOf = (path: string) =>
  new Entries(
    list({ source: { kind: 'flat', path, withHidden: true }, detail: 'all' }),
    pathsFor(process.platform),
  );
const entriesIn = (path: string) =>
  new Entries(list({ source: { kind: 'folder', path }, detail: 'all' }), pathsFor(process.platform));

function shown(entries: Entries, column: ColumnId, isDescending = false, filter = '') {
  const order = sortEntries(entries, { column, isDescending }, new Map());
  const rows = visibleRows(entries, order, { filter, showsHidden: false, hasParentRow: false });
  return Array.from(rows, (entry) => entries.name(entry));
}

test('names sort as people read them', () => {
  const big = '9'.repeat(30);
  const sorted = [
    '2',
    '10',
    big,
    `1${big}`,
    'a',
    'a.txt',
    'a (2).txt',
    'a (10).txt',
    'Äb',
    'ac',
    'v1.9',
    'V1.10',
    'x007',
    'x8',
    'Я',
  ];
  const names = sorted.toReversed();
  expect(naturalOrder(names).map((index) => names[index])).toEqual(sorted);
});

test('any numbers sort by value, whatever zeros lead them', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.bigInt({ min: 0n, max: 10n ** 25n }), fc.nat(3))), (numbers) => {
      const order = naturalOrder(numbers.map(([value, zeros]) => `img${'0'.repeat(zeros)}${value}.png`));
      const values = numbers.map(([value]) => value);
      expect(order.map((index) => values[index])).toEqual(values.toSorted((a, b) => Number(a - b)));
    }),
    { seed: 1 },
  );
});

test('folders come first in every order, and ties stay in name order', () => {
  const folder = folderWith({ 'z.d/': '', 'm/': '', 'a.txt': '22', 'b.MD': '1', 'c.md': '22', d: '333' });
  ['c.md', 'm', 'a.txt', 'd', 'z.d', 'b.MD'].forEach((name, age) => utimesSync(join(folder, name), age, age));
  const entries = entriesIn(folder);
  expect(shown(entries, 'name', true)).toEqual(['z.d', 'm', 'd', 'c.md', 'b.MD', 'a.txt']);
  expect(shown(entries, 'extension')).toEqual(['m', 'z.d', 'd', 'b.MD', 'c.md', 'a.txt']);
  expect(shown(entries, 'size', true)).toEqual(['m', 'z.d', 'd', 'a.txt', 'c.md', 'b.MD']);
  expect(shown(entries, 'modified')).toEqual(['m', 'z.d', 'c.md', 'a.txt', 'd', 'b.MD']);
});

test.each([
  ['STRASSE', ['Straße.txt']],
  ['u\u0308', ['über (1).md']],
  ['(1)', ['über (1).md']],
  ['*.txt', ['Straße.txt']],
  ['?ber*', ['über (1).md']],
  ['*txt*k', ['a.txt.bak']],
  [`${'*a'.repeat(30)}*b`, []],
])('the filter %s leaves %j', (filter, expected) => {
  const files = {
    'Straße.txt': '',
    'über (1).md': '',
    'a.txt.bak': '',
    '.hidden.txt': '',
    ['a'.repeat(200)]: '',
  };
  expect(shown(entriesIn(folderWith(files)), 'name', false, filter)).toEqual(expected);
});

test.each([
  ['ecole', ['ecole', 'École', 'e\u0301cole 2']],
  ['éc', ['École', 'e\u0301cole 2']],
  ['?COLE', ['ecole', 'École']],
  ['viet', ['Việt']],
  ['αλφα', ['Άλφα']],
  ['и', ['иод']],
  ['й', ['йод']],
  ['한', ['한글']],
])('an accent counts only when it is typed: %s finds %j', (typed, expected) => {
  const names = ['ecole', 'École', 'e\u0301cole 2', 'Việt', 'Άλφα', 'иод', 'йод', '한글'];
  const entries = entriesIn(folderWith(Object.fromEntries(names.map((name) => [name, '']))));
  expect(new Set(shown(entries, 'name', false, typed))).toEqual(new Set(expected));
  if (typed.includes('?')) return;
  const rows = Int32Array.from(names.keys());
  const reached = Array.from(rows, (start) => entries.name(rowStartingWith(entries, rows, typed, start)));
  expect(new Set(reached)).toEqual(new Set(expected));
});

test('a pattern selects the names that a plain regular expression would', () => {
  const text = (...units: string[]) =>
    fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      fc.array(text('a', '1', '😀'), { maxLength: 30 }),
      fc.oneof(
        text('a', '1', '*', '?'),
        text('a', '1').map((part) => `*${part}*`),
      ),
      (names, pattern) => {
        const plain = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`, 'u');
        expect([...matchNames(packNames(names), pattern)]).toEqual(
          names.map((name) => Number(plain.test(name))),
        );
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('typing finds the next name that begins so, and wraps round', () => {
  const entries = entriesIn(folderWith({ Apple: '', apricot: '', berry: '' }));
  const rows = Int32Array.of(-1, 0, 1, 2);
  expect([0, 2, 3].map((start) => rowStartingWith(entries, rows, 'AP', start))).toEqual([1, 2, 1]);
  expect(rowStartingWith(entries, rows, 'pp', 0)).toBe(-1);
});

test('a mark stays on its file when another of the same name appears', () => {
  const folder = folderWith({ 'b/same': '', 'c/same': '' });
  const before = entriesOf(folder);
  const marks = new Uint8Array(2);
  marks[before.indexOf(join(folder, 'c/same'))] = 1;
  const after = entriesOf(writeTree(folder, { 'a/same': '', first: '' }));
  const marked = [...after.carryMarks(before, marks)].flatMap((mark, entry) =>
    mark ? [after.path(entry)] : [],
  );
  expect(marked).toEqual([join(folder, 'c/same')]);
});
