import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkNames } from '@shared/rename/plan';
import { type Rule, compileRule, plainRule } from '@shared/rename/rule';

const modifiedMs = new Date(2024, 2, 9, 7, 5, 3).getTime();

function renamed(name: string, rule: Partial<Rule>, index = 0, isFolder = false) {
  const subject = { name, isFolder, parent: 'Rome', grandparent: 'Trips', modifiedMs };
  return compileRule({ ...plainRule, ...rule })(subject, index);
}

test.each([
  ['[N]', 'abcdefgh'],
  ['[E].[N]', 'txt.abcdefgh'],
  ['[N2]', 'b'],
  ['[N-2]', 'g'],
  ['[N2-5]', 'bcde'],
  ['[N2:5]', 'bcde'],
  ['[N2-]', 'bcdefgh'],
  ['[N2,5]', 'bcdef'],
  ['[N-5-]', 'defgh'],
  ['[N-5,2]', 'de'],
  ['[N-5-3]', 'def'],
  ['[N2--3]', 'bcdef'],
  ['[N-20-]|[N20]|[N7-20]|[N-20]', 'abcdefgh||gh|'],
  ['[E1] [P1-2]', 't Ro'],
  ['[C] [C10+5:3] [C:2] [C0] [C+2] [C1-1:2]', '3 020 03 2 5 -01'],
  ['[G]-[P]', 'Trips-Rome'],
  ['[Y] [y] [M] [D] [h] [m] [s] [YMD] [hms]', '2024 24 03 09 07 05 03 20240309 070503'],
  ['[U][N1-2][n]Xy[L][P].[U][E]', 'ABXyrome.TXT'],
  ['[F][N1-2][N3] of [P].[E]', 'Abc Of Rome.txt'],
  ['[[][C][]] ]', '[3] ]'],
])('%s gives %s', (pattern, expected) => {
  expect(renamed('abcdefgh.txt', { pattern }, 2)).toBe(expected);
});

test('[N].[E] changes no name at all', () => {
  const name = fc.string({ unit: fc.constantFrom('.', 'a', 'B', ' ', '[', 'e\u0301', '\udcff', '\n', '😀') });
  fc.assert(
    fc.property(name, fc.boolean(), (text, isFolder) => renamed(text, {}, 0, isFolder) === text),
    { seed: 1, numRuns: 500 },
  );
});

test('a missing extension leaves no dot, and a folder has none', () => {
  expect(renamed('README', { pattern: '[N]-1.[L][E]' })).toBe('README-1');
  expect(renamed('v1.2', { pattern: '[N] old.[E]' }, 0, true)).toBe('v1.2 old');
  expect(renamed('mr.smith', { letterCase: 'words' }, 0, true)).toBe('Mr.Smith');
});

test('a position never parts an accent from its letter or splits an emoji', () => {
  expect(renamed('e\u0301👩‍🚀xy', { pattern: '[N2][N1]' })).toBe('👩‍🚀e\u0301');
});

test.each([
  ['[Q]', '[Q] is not a placeholder'],
  ['a[]b', '[] is not a placeholder'],
  ['[N].[Ext]', '[Ext] is not a placeholder'],
  ['[N', '[N has no closing bracket'],
  ['[N0]', 'count from 1'],
  ['[N5-2]', 'ends before it starts'],
  ['[N2,]', 'needs a length'],
  ['[C:999999999]', 'at most 255 digits'],
  ['', 'empty'],
])('the pattern "%s" is refused', (pattern, message) => {
  expect(() => renamed('a', { pattern })).toThrow(message);
});

test.each<[string, Partial<Rule>, string]>([
  ['a.b.A.txt', { find: 'a.', replacement: '$&' }, '$&b.$&txt'],
  ['a A.txt', { find: 'a', replacement: 'x', matchesCase: true }, 'x A.txt'],
  ['my.best.song.mp3', { find: '.', replacement: ' ', sparesExtension: true }, 'my best song.mp3'],
  ['Żuk - 07.ogg', { find: '^(\\w+) - (\\d+)', replacement: '$2 $1', isRegex: true }, '07 Żuk.ogg'],
  ['cafe\u0301.txt', { find: 'é', replacement: 'e' }, 'cafe.txt'],
  ['cafe\u0301.txt', { find: 'z', replacement: 'e' }, 'cafe\u0301.txt'],
  ["don't STOP_élan.MP3", { letterCase: 'words' }, "Don't Stop_Élan.mp3"],
  ['THE OLD MAN.TXT', { letterCase: 'sentence' }, 'The old man.txt'],
  ['straße.txt', { letterCase: 'upper', sparesExtension: true }, 'STRASSE.txt'],
  ['a.txt', { pattern: 'X[N].[E]', find: 'xa', replacement: 'OK', letterCase: 'lower' }, 'ok.txt'],
])('%s with %j becomes %s', (name, rule, expected) => {
  expect(renamed(name, rule)).toBe(expected);
});

test('a faulty regular expression is named', () => {
  expect(() => renamed('a', { find: '(a', isRegex: true })).toThrow('“(a” is not a valid regular expression');
});

function problemsOf(
  batch: Record<string, string>,
  { others = [''], ignoresCase = false, platform = 'linux' } = {},
) {
  const names = Object.keys(batch);
  const base = { folder: 0, argument: 0, isFolder: false, parent: '', grandparent: '', modifiedMs };
  const items = names.map((name) => ({ ...base, name }));
  const folders = [{ path: '/', names: [...names, ...others], ignoresCase }];
  const { problems } = checkNames({ platform, folders, items }, Object.values(batch));
  return Object.fromEntries([...problems].map(([index, problem]) => [names[index], problem]));
}

test('collisions and invalid names are problems; a name that the batch frees is not', () => {
  const same = expect.stringContaining('same name');
  const taken = expect.stringContaining('already taken');
  expect(problemsOf({ a: 'b', b: 'c', c: 'a' })).toEqual({});
  expect(problemsOf({ a: 'x', b: 'x', c: 'y' })).toEqual({ a: same, b: same });
  expect(problemsOf({ a: 'b', b: 'b', c: 'z' }, { others: ['z'] })).toEqual({ a: taken, c: taken });
  expect(Object.keys(problemsOf({ a: '', b: 'x/y', c: '..', d: 'é'.repeat(128), e: 'f:' }))).toEqual([
    'a',
    'b',
    'c',
    'd',
  ]);
  expect(Object.keys(problemsOf({ a: 'nul.txt', e: 'f:' }, { platform: 'win32' }))).toEqual(['a', 'e']);
});

test('names that differ in case collide only on a disk that ignores case', () => {
  const batch = { a: 'x', b: 'X', c: 'C', d: 'Z' };
  expect(problemsOf(batch, { others: ['z'] })).toEqual({});
  expect(Object.keys(problemsOf(batch, { others: ['z'], ignoresCase: true }))).toEqual(['a', 'b', 'd']);
});
