import { expect, test } from 'vitest';
import { parseStored } from '@shared/stored-format';
import { parseDestination } from '@shared/viewer/destination';
import { viewerStored } from '@shared/viewer/stored';
import { LoadedText, rowLength } from '@shared/viewer/loaded-text';
import { emptyQuery, matcherFor, tallyOf } from '@shared/viewer/matcher';
import type { Query } from '@shared/viewer/viewing';

const matches = (text: string, query: Partial<Query>, start = 0) => [
  ...matcherFor({ ...emptyQuery, ...query })(text, start),
];

test('long lines become rows that map back to the text and its line numbers', () => {
  const texts = [`one\nx${'😀'.repeat(rowLength)}`, `${'word '.repeat(rowLength / 2)}\nthree`];
  const loaded = new LoadedText(
    texts.map((text, page) => ({ page, text, startOffset: 0, endOffset: 0, endsInsideLine: page === 0 })),
  );
  const rows = loaded.shown.split('\n');
  expect(rows.every((row) => row.length <= rowLength && row.isWellFormed())).toBe(true);
  expect(rows.map((_, index) => loaded.linesBefore(index + 1))).toEqual([0, 1, 1, 1, 1, 1, 1, 2]);
  expect(rows.map((row, index) => (loaded.isLaterRow(index + 1) ? row : `\n${row}`)).join('')).toBe(
    `\n${texts.join('')}`,
  );
  const strays = Array.from({ length: loaded.plain.length }, (_, index) => index).filter((index) => {
    const position = loaded.positionOf(index);
    const isSame = loaded.shown[position] === loaded.plain[index] && loaded.indexAt(position) === index;
    return !isSame || loaded.indexOf(loaded.placeOf(index)) !== index;
  });
  expect(strays).toEqual([]);
});

test.each([
  ['Die Straße dort', 'strasse', 'Straße'],
  ['ß İptal', 'iptal', 'İptal'],
  ['zu u\u0308ber', 'über', 'u\u0308ber'],
])('%s matches %s, as in Find', (text, word, found) => {
  expect(matches(text, { text: word }).map(({ from, to }) => text.slice(from, to))).toEqual([found]);
});

test.each([{}, { isWholeWord: true }, { isRegex: true }])(
  'every hit in a long line is found once with %o',
  (options) => {
    const text = 'я ab '.repeat(5000);
    const starts = Array.from({ length: 4999 }, (_, index) => 5 * index + 7);
    expect(matches(text, { text: 'AB', ...options }, 3).map(({ from }) => from)).toEqual(starts);
  },
);

test('the tally says which match is selected', () => {
  const found = matches('a b a', { text: 'a' });
  expect(tallyOf(found, { from: 4, to: 5 })).toBe('2 of 2');
  expect(tallyOf(found, { from: 0, to: 0 })).toBe('2 matches');
  expect(matches('b\n\nb', { text: 'a*', isRegex: true })).toEqual([]);
});

test.each([
  ['1,200', 'line', { at: 1200 }],
  ['12,5 %', 'line', { fraction: 0.125 }],
  ['0', 'line', undefined],
  ['ff', 'line', undefined],
  ['101%', 'offset', undefined],
  ['0x10', 'offset', { at: 16 }],
  ['10h', 'offset', { at: 16 }],
  ['10', 'offset', { at: 10 }],
] as const)('the destination %s as a %s', (typed, unit, destination) => {
  expect(parseDestination(typed, unit)).toEqual(destination);
});

test('settings of format version 1 open', () => {
  const stored = '{"version":1,"data":{"wrapsInViewer":false,"wrapsInEditor":true}}';
  expect(parseStored(viewerStored.viewer, stored)).toMatchObject({
    value: { wrapsInViewer: false, wrapsInEditor: true },
  });
});

test('a page full of control characters shows dots, and keeps its text', () => {
  const texts = ['a\0\tb\n', 'c\0\x1b\x7f\t\n'.repeat(1000)];
  const loaded = new LoadedText(
    texts.map((text, page) => ({ page, text, startOffset: 0, endOffset: 0, endsInsideLine: false })),
  );
  expect(loaded.shown).toBe(`a\0\tb\n${'c···\t\n'.repeat(1000)}`);
  expect(loaded.plain).toBe(texts.join(''));
});
