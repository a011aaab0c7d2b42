import { posix, win32 } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pathsInText } from '@shared/files/clipboard-paths';
import { pathsFor, splitExtension } from '@shared/files/paths';

const [linux, mac, windows] = [pathsFor('linux'), pathsFor('darwin'), pathsFor('win32')];

describe('on Windows', () => {
  test.each([
    ['c:/Users/me/../you/', 'C:\\Users\\you', 'C:\\', 'C:\\Users'],
    ['D:', 'D:\\', 'D:\\', 'D:\\'],
    ['C:\\..\\..\\a', 'C:\\a', 'C:\\', 'C:\\'],
    ['\\\\server\\share\\a\\b', '\\\\server\\share\\a\\b', '\\\\server\\share\\', '\\\\server\\share\\a'],
    ['//server/share/..', '\\\\server\\share\\', '\\\\server\\share\\', '\\\\server\\share\\'],
    ['\\\\?\\C:\\long\\path', 'C:\\long\\path', 'C:\\', 'C:\\long'],
    ['\\\\?\\UNC\\server\\share\\a', '\\\\server\\share\\a', '\\\\server\\share\\', '\\\\server\\share\\'],
  ])('%s has its normal form, root and parent', (path, normal, root, parent) => {
    expect([windows.normalize(path), windows.root(path), windows.parent(path)]).toEqual([
      normal,
      root,
      parent,
    ]);
  });

  test.each([
    ['..\\b', 'C:\\b'],
    ['\\top', 'C:\\top'],
    ['e:', 'E:\\'],
    ['~\\Desktop', 'C:\\Users\\me\\Desktop'],
    ['~backup', 'C:\\a\\~backup'],
    ['\\\\nas\\films', '\\\\nas\\films\\'],
  ])('typing %s in C:\\a leads to %s', (typed, expected) => {
    expect(windows.resolve('C:\\a', typed, 'C:\\Users\\me')).toBe(expected);
  });

  test('a share is one part of a breadcrumb', () => {
    expect(windows.parts('\\\\nas\\films\\2026')).toEqual([
      { name: '\\\\nas\\films', path: '\\\\nas\\films\\' },
      { name: '2026', path: '\\\\nas\\films\\2026' },
    ]);
  });

  test.each([
    'CON',
    'nul.txt',
    'Com1.tar.gz',
    'aux .c',
    'LPT²',
    'a:b',
    'a?',
    'a\\b',
    'dot.',
    'space ',
    'tab\t',
  ])('%j is refused as a name, though Linux allows it', (name) => {
    expect(windows.nameProblem(name)).toMatch(/Windows/);
    expect(linux.nameProblem(name)).toBeUndefined();
  });

  test.each(['console', 'COM10', '.gitignore', 'a.nul'])('%s is a good name', (name) => {
    expect(windows.nameProblem(name)).toBeUndefined();
  });

  test('a path of more than 260 characters is handled like any other', () => {
    const folder = `C:\\${'deep\\'.repeat(80)}end`;
    expect(windows.parent(`\\\\?\\${folder}\\file`)).toBe(folder);
    expect(windows.contains('c:/DEEP', `\\\\?\\${folder}`)).toBe(true);
  });
});

test('case counts on Linux only, and macOS also ignores how an accent is composed', () => {
  expect(linux.contains('/a/B', '/a/b/c')).toBe(false);
  expect(windows.contains('C:\\a\\B', 'c:/a/b/c')).toBe(true);
  expect(mac.contains('/Caf\u00e9', '/cafe\u0301/menu')).toBe(true);
  expect(linux.contains('/caf\u00e9', '/cafe\u0301/menu')).toBe(false);
});

test('a folder contains itself and what is below it, but not a longer name', () => {
  expect(['/a', '/a/b', '/ab', '/'].map((path) => linux.contains('/a', path))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(linux.contains('/', '/a')).toBe(true);
});

test('Linux limits a name in bytes, and macOS in characters', () => {
  expect(linux.nameProblem('я'.repeat(127))).toBeUndefined();
  expect(linux.nameProblem('я'.repeat(128))).toMatch(/255 bytes/);
  expect(linux.nameProblem('\udcff'.repeat(255))).toBeUndefined();
  expect(mac.nameProblem('я'.repeat(255))).toBeUndefined();
  expect(mac.nameProblem('я'.repeat(256))).toMatch(/255 characters/);
});

test.each(['', '.', '..', 'a/b', 'a\0'])('%j is a name nowhere', (name) => {
  for (const paths of [linux, mac, windows]) expect(paths.nameProblem(name)).toBeDefined();
});

test('resolving agrees with Node on both systems', () => {
  const names = fc.array(fc.constantFrom('a', 'B c', '.', '..', '.x', 'line\n', 'end '), { maxLength: 6 });
  fc.assert(
    fc.property(names, (parts) => {
      expect(linux.resolve('/x/y', parts.join('//'))).toBe(posix.resolve('/x/y', parts.join('/')));
      for (const folder of ['C:\\x', '\\\\server\\share\\x'])
        expect(windows.resolve(folder, parts.join('/'))).toBe(win32.resolve(folder, parts.join('\\')));
    }),
    { seed: 1 },
  );
});

test.each([
  ['a.tar.gz', 'a.tar', 'gz'],
  ['.bashrc', '.bashrc', ''],
  ['end.', 'end.', ''],
])('%s splits into %j and %j', (name, stem, extension) => {
  expect(splitExtension(name)).toEqual([stem, extension]);
});

test('clipboard text names files only when every line does', () => {
  expect(pathsInText('file:///a/x%20y\r\n/b/c \r\n', linux)).toEqual(['/a/x y', '/b/c ']);
  expect(pathsInText('"C:\\a b"\nfile:///d:/e\nfile://nas/films/f', windows)).toEqual([
    'C:\\a b',
    'D:\\e',
    '\\\\nas\\films\\f',
  ]);
  expect(pathsInText('file:///n%E9%C3%BC%F0%9F%98%80%C3/100%', linux)).toEqual(['/n\udce9ü😀\udcc3/100%']);
  expect(pathsInText('/a\nsome words', linux)).toEqual([]);
  expect(pathsInText('file://elsewhere/a', linux)).toEqual([]);
  expect(pathsInText('https://example.com/a', linux)).toEqual([]);
});
