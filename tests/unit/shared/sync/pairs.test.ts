import { expect, test } from 'vitest';
import { parseStored } from '@shared/stored-format';
import { outlineOf, unfoldedLines } from '@shared/sync/outline';
import { newPairSettings, pairFor, withPair } from '@shared/sync/pairs';
import { syncStored } from '@shared/sync/stored';

test('a mirror keeps pointing at the same folder when the panes are swapped, and at no other', () => {
  const pairs = withPair([], {
    ...newPairSettings,
    left: '/a',
    right: '/b',
    mode: 'mirror-right',
    mask: '*.js',
  });
  expect(pairFor(pairs, { left: '/b', right: '/a' })).toMatchObject({ mode: 'mirror-left', mask: '*.js' });
  expect(pairFor(pairs, { left: '/a', right: '/c' })).toMatchObject({ mode: 'both', mask: '' });
});

test('the one set of settings of version 1 is kept, but given to no pair', () => {
  const data = { mask: '*.js', by: 'content', toleranceSeconds: 3, ignoresHour: true, mode: 'mirror-right' };
  expect(parseStored(syncStored.sync, JSON.stringify({ version: 1, data }))).toEqual({
    kind: 'ok',
    value: { ...data, pairs: [] },
  });
});

test('a folder of the plan stands for the rows inside it, and hides them when folded', () => {
  const differences = ['top', 'a/x', 'a/b/y', 'ab/z'].map((path) => ({ path }));
  const lines = outlineOf(differences, [0, 1, 2, 3], '/');
  expect(lines.find(({ path }) => path === 'a')).toMatchObject({ from: 1, to: 3, row: undefined });
  expect(unfoldedLines(lines, ({ path }) => path === 'a').map(({ path }) => path)).toEqual([
    'top',
    'a',
    'ab',
    'ab/z',
  ]);
});
