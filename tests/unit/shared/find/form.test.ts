import { expect, test } from 'vitest';
import { pathsFor } from '@shared/files/paths';
import { findStored } from '@shared/find/stored';
import { parseStored } from '@shared/stored-format';
import { emptyForm, joinFolders, queryOf, splitFolders } from '@shared/find/form';

const read = (changes) => queryOf({ ...emptyForm, ...changes }, pathsFor('linux'), '/home/me');

test('folders are split, and resolved from home', () => {
  expect(read({}).roots).toEqual(['/home/me']);
  expect(read({ folders: ' ~/a ;/b c/; d;' }).roots).toEqual(['/home/me/a', '/b c', '/home/me/d']);
  expect(splitFolders(String.raw`"C:\temp\new"; "\\server\share"`)).toEqual([
    String.raw`C:\temp\new`,
    String.raw`\\server\share`,
  ]);
});

test('any folder name survives the text field', () => {
  const folders = [
    '/a;b',
    '/new\nline',
    '/space ',
    '/"quoted"',
    '/byte\udcff',
    String.raw`C:\a;b`,
    String.raw`\\server\a;b`,
  ];
  expect(splitFolders(joinFolders(folders))).toEqual(folders);
});

test.each([
  ['500', 500],
  ['20 KB', 20_000],
  ['1,5m', 1_500_000],
  ['2 GiB', 2 ** 31],
])('reads the size %s', (minSize, bytes) => {
  expect(read({ minSize }).minSizeBytes).toBe(bytes);
});

test('both dates are included', () => {
  expect(read({ fromDate: '2026-02-28', toDate: '2026-02-28' })).toMatchObject({
    modifiedFromMs: new Date(2026, 1, 28).getTime(),
    modifiedBeforeMs: new Date(2026, 2, 1).getTime(),
  });
});

test.each([
  [{ minSize: 'big' }, /not a size/],
  [{ maxSize: '1,000 KB' }, /not a size/],
  [{ minSize: '2k', maxSize: '1k' }, /above the largest/],
  [{ depth: '-1' }, /not a depth/],
  [{ fromDate: '2026-02-02', toDate: '2026-02-01' }, /after the last/],
])('refuses %j', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});

test('searches saved in format version 1 reach into documents and archives', () => {
  const { documents: _documents, archives: _archives, ...old } = emptyForm;
  const data = {
    history: [old],
    saved: [{ name: 'a', form: old }],
    showsOptions: false,
    listShare: 0.5,
    order: 'found',
  };
  expect(parseStored(findStored.find, JSON.stringify({ version: 1, data }))).toEqual({
    kind: 'ok',
    value: { ...data, history: [emptyForm], saved: [{ name: 'a', form: emptyForm }] },
  });
});
