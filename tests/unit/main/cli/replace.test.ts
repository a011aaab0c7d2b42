import { execFileSync } from 'node:child_process';
import { linkSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { encode } from '@workers/text/codec';
import { shell } from '../../../support/archives';
import { ensureDiskTools, mountMemory } from '../../../support/disks';
import { writeTree } from '../../../support/folders';
import { ownHome } from '../../../support/handlers';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

async function replace(files, ...args: string[]) {
  const [cwd, env] = [folderWith(files), ownHome()];
  const run = (...more: string[]) => twindeck(more, { cwd, env });
  return { cwd, run, ...(await run('replace', ...args)), bytesOf: (name) => readFileSync(`${cwd}/${name}`) };
}

test.each([
  [['resume', 'cv'], 'resume résumé RESUME', 'cv résumé cv'],
  [['resume', 'cv', '--ignore-accents'], 'resume résumé re\u0301sume\u0301!', 'cv cv cv!'],
  [["it's", 'it is'], "it's it’s", 'it is it’s'],
  [['foo', 'bar', '--keep-case'], 'foo Foo FOO', 'bar Bar BAR'],
  [['a.c', '$1\\n'], 'a.c abc', '$1\\n abc'],
  [['-E', '(?<y>\\d{4})-(\\d\\d)', '$2/${y}'], '2026-12', '12/2026'],
  [['-E', ', ', ',\\n'], 'a, b\r\nc, d\ne, f', 'a,\r\nb\r\nc,\nd\ne,\nf'],
  [['-E', '^', '> '], 'a\n\nb\n', '> a\n> \n> b\n'],
  [['s', 'z'], 'Straße', 'ztraße'],
  [['amp', 'x'], '&amp; &#97;mp', '&x; &#97;mp'],
])('replace %j', async (args, before, after) => {
  const { bytesOf, status, stdout } = await replace({ 'a.html': before }, ...args);
  expect([status, String(bytesOf('a.html'))]).toEqual([0, after]);
  expect(stdout).toMatch(/^Replaced \d match(es)? in 1 file\.\n$/);
});

test('every match is replaced in a file of many parts, with a line of many windows', async () => {
  const text = `${`é old${' '.repeat(55)}`.repeat(90_000)}\n${`an old line${'.'.repeat(120)}\r\n`.repeat(30_000)}old`;
  const { bytesOf, stdout } = await replace({ big: text }, 'old', 'newer');
  expect(stdout).toBe('Replaced 120,001 matches in 1 file.\n');
  expect(String(bytesOf('big')) === text.replaceAll('old', 'newer')).toBe(true);
});

test('lists what it leaves alone, and never writes ? for a letter', async () => {
  const files = {
    'plain.txt': 'the word',
    'a.bin': 'x\0\x01word',
    'a.zip': zipSync({ 'in.txt': Buffer.from('word') }),
    'a.rtf': '{\\rtf1 word}',
    'a.eml':
      'From: a@example.org\nTo: b@example.org\nSubject: word\nDate: Mon, 1 Jan 2024 10:00:00 +0000\n\nword\n',
    'french.txt': encode('Le café est très chaud, et la crème brûlée aussi.\nword\n', 'windows-1252'),
    'short.txt': encode('да word\n', 'windows-1251'),
    'late.txt': Buffer.concat([
      Buffer.from(`word\n${'plain\n'.repeat(20_000)}`),
      encode('Это обычный русский текст\n', 'koi8-r'),
    ]),
    '.git/config': 'word',
  };
  const { cwd, status, stdout, stderr, run, bytesOf } = await replace(files, 'word', 'слово');
  expect([status, stdout]).toEqual([1, 'Replaced 1 match in 1 file; 7 left alone.\n']);
  expect(readTree(cwd)).toEqual(readTree(folderWith({ ...files, 'plain.txt': 'the слово' })));
  expect(
    stderr
      .trim()
      .replaceAll(/twindeck: |It was left alone: /g, '')
      .split('\n')
      .toSorted(),
  ).toEqual([
    'a.bin: it is binary.',
    'a.eml: it is a document, not plain text.',
    'a.rtf: it is a document, not plain text.',
    'a.zip/in.txt: it is inside an archive or a message.',
    'french.txt: its encoding, Windows-1252 (Western), has no “с”.',
    expect.stringMatching(/^late.txt: it could be in UTF-8 or KOI8-R/),
    expect.stringMatching(/^short.txt: it could be in Windows-1251 .* Choose its encoding.$/),
  ]);
  expect((await run('replace', 'word', 'слово', 'short.txt', '--encoding', 'cp1251')).status).toBe(0);
  expect(bytesOf('short.txt')).toEqual(encode('да слово\n', 'windows-1251'));
  expect((await run('replace', 'word', 'x', '--mask', '.git/')).status).toBe(0);
  expect(String(bytesOf('.git/config'))).toBe('x');
});

test('keeps mode, owner, attributes and links, and an undo joins hard links again', async () => {
  ensureDiskTools();
  const [cwd, env] = [folderWith({ 'in/a': 'old', 'in/first': 'old', 'out/real': 'old' }), ownHome()];
  symlinkSync('../out/real', `${cwd}/in/link`);
  for (const name of ['in/second', 'out/third']) linkSync(`${cwd}/in/first`, `${cwd}/${name}`);
  shell(cwd, 'chmod 2750 in/a; setfattr -n user.tag -v red in/a; setfacl -m u:daemon:r in/a');
  if (process.getuid?.() === 0) shell(cwd, 'chown daemon in/a');
  const access = () => shell(cwd, 'stat -c "%a %U %G" in/a; getfattr -d -m - in/a');
  const before = access();
  const { status, stderr, stdout } = await twindeck(['replace', 'old', 'new', 'in', 'in/link', 'out/real'], {
    cwd,
    env,
  });
  expect([status, stdout]).toEqual([0, 'Replaced 4 matches in 4 files.\n']);
  expect(stderr).toContain('Any other name keeps the old text');
  expect(shell(cwd, 'cat in/a in/first in/second in/link out/third')).toBe('newnewnewnewold');
  expect([access(), lstatSync(`${cwd}/in/link`).isSymbolicLink()]).toEqual([before, true]);
  expect((await twindeck(['undo'], { env })).status).toBe(0);
  expect(shell(cwd, 'cat in/a in/first in/second in/link')).toBe('oldoldoldold');
  expect([access(), statSync(`${cwd}/out/third`).nlink]).toEqual([before, 3]);
});

test('an undo touches nothing once a file has been edited', async () => {
  const { cwd, run } = await replace({ a: 'old', b: 'old' }, 'old', 'new');
  writeTree(cwd, { b: 'new, and more' });
  const { status, stderr } = await run('undo');
  expect([status, readTree(cwd)]).toEqual([2, { a: 'new', b: 'new, and more' }]);
  expect(stderr).toContain('b has changed since');
});

test('a full disk leaves the file as it was', async (context) => {
  const text = 'old\n'.repeat(150_000);
  const cwd = writeTree(mountMemory(context, 1_000_000), { a: text });
  const { status, stderr } = await twindeck(['replace', 'old', 'new'], { cwd });
  expect([status, readTree(cwd)]).toEqual([1, { a: text }]);
  expect(stderr).toMatch(/a: Could not replace in it: .*full/);
});

test.each([
  [['old', 'new']],
  [['-E', 'old\\n', '']],
  [['-E', ' old', '\\nnew\\n', '-C', '1']],
  [['-E', '$', ';', '-C', '0']],
])('patch makes of --dry-run %j what the replace does', async (args) => {
  const lines = Array.from({ length: 60 }, (_, index) =>
    [0, 3, 4, 11, 19, 40, 59].includes(index) ? `é ${index} old` : `line ${index}`,
  );
  const files = { 'a b.txt': lines.join('\n'), 'sub/c': `\uFEFF${lines.join('\r\n')}\r\n`, d: 'old\n' };
  const dry = await replace(files, '--dry-run', ...args);
  expect([dry.status, readTree(dry.cwd)]).toEqual([0, readTree(folderWith(files))]);
  expect(dry.stderr).toContain('Would replace');
  execFileSync('patch', ['-p0', '--binary', '--fuzz=0'], { cwd: dry.cwd, input: dry.stdout });
  expect(readTree(dry.cwd)).toEqual(readTree((await replace(files, ...args)).cwd));
});

test.each([
  [['old'], 2, 'Give the TEXT and the NEW text'],
  [['', 'x'], 2, 'Give the TEXT and the NEW text'],
  [['-E', '(o)ld', '$2'], 2, 'no group for $2'],
  [['old', 'new', 'nowhere'], 2, 'nowhere'],
  [['absent', 'new', '-l'], 1, 'Replaced 0 matches in 0 files'],
])('replace %j changes nothing', async (args, expected, message) => {
  const { cwd, status, stderr } = await replace({ a: 'old' }, ...args);
  expect([status, readTree(cwd)]).toEqual([expected, { a: 'old' }]);
  expect(stderr).toContain(message);
});

test('--json gives a record for each file, and a summary', async () => {
  const { stdout } = await replace({ a: 'old old', b: '\0\x01old' }, 'old', 'new', '--json');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { type: 'replaced', path: 'a', matches: 2 },
    { type: 'skipped', path: 'b', reason: 'It was left alone: it is binary.' },
    { type: 'summary', files: 1, matches: 2, left: 1, dryRun: false },
  ]);
});
