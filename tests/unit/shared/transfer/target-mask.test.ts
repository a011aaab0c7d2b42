import { expect, test } from 'vitest';
import { applyTargetMask, unmaskTarget } from '@shared/transfer/target-mask';

test.each([
  ['*.bak', 'notes.txt', 'notes.bak'],
  ['*.bak', '.profile', '.profile.bak'],
  ['* old.*', '$&.txt', '$& old.txt'],
  ['new.*', 'README', 'new'],
  ['*~', 'notes.txt', 'notes.txt~'],
  ['a*b.txt', 'a*b.txt', 'a*b.txt'],
])('%s turns %s into %s', (mask, name, expected) => {
  expect(applyTargetMask(mask, name)).toBe(expected);
});

test('only the last part is a mask, and for many items only one that keeps their names', () => {
  expect(unmaskTarget('/a*/*.bak', ['b.txt'], '/')).toBe('/a*/b.bak');
  expect(unmaskTarget('/a*/', ['b', 'c'], '/')).toBe('/a*/');
  expect(unmaskTarget('D:\\to\\*.*', ['b', 'c'], '\\')).toBe('D:\\to\\');
  expect(() => unmaskTarget('*.bak', ['b', 'c'], '/')).toThrow(/only one item/);
});
