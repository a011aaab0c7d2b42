import { expect, test } from 'vitest';
import { parseMask } from '@shared/masks/mask';

const names = ['a.txt', 'B.TXT', 'old.txt', 'notes.md', 'README', 'my notes.doc', '😀.c'];

test.each([
  ['', 'find', names],
  ['*.*', 'find', names],
  ['*.', 'find', ['README']],
  ['*.txt *.md | old*', 'find', ['a.txt', 'B.TXT', 'notes.md']],
  ['?.txt;?.c', 'find', ['a.txt', 'B.TXT', '😀.c']],
  ['| *.txt;*.c', 'find', ['notes.md', 'README', 'my notes.doc']],
  ['"my notes*"', 'find', ['my notes.doc']],
  ['note', 'find', ['notes.md', 'my notes.doc']],
  ['note', 'mark', []],
  ['readme', 'mark', ['README']],
  [String.raw`<^[ab]\.`, 'mark', ['a.txt', 'B.TXT']],
  ['src/', 'mark', []],
])('%j in %s selects the right files', (text, use, expected) => {
  const mask = parseMask(text, use);
  expect(names.filter((name) => mask.matchesFile(name))).toEqual(expected);
});

test.each(['/', '\\'])('a trailing %s names a folder', (slash) => {
  const mask = parseMask(`*.js | node_modules${slash}`, 'find');
  expect(['node_modules', 'src'].map((name) => mask.skipsFolder(name))).toEqual([true, false]);
});

test('many stars do not make matching run away', () => {
  expect(parseMask(`${'*a'.repeat(40)}*b`, 'find').matchesFile('a'.repeat(250))).toBe(false);
});

test.each([
  ['"open', /no closing quote/],
  ['src/*.c', /is a path/],
  ['<(', /Invalid regular expression/],
])('%j is refused with its cause', (text, message) => {
  expect(() => parseMask(text, 'mark')).toThrow(message);
});
