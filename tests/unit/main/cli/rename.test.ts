import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { native } from '@workers/disk/lossless';
import { readTree } from '../../../support/trees';
import { photoOf, songOf } from '../../../support/media';
import { folderWith, launcher, twindeck } from '../../../support/unit';

test('counts in argument order, so two names can be swapped; a dry run only prints', async () => {
  const before = { 'd/1.txt': 'one', 'd/2.txt': 'two', 'd/3.txt': 'three' };
  const cwd = folderWith(before);
  const args = ['[C].[E]', 'd/2.txt', 'd/1.txt', './d/2.txt', 'd/3.txt'];
  const printed = { status: 0, stdout: 'd/2.txt -> d/1.txt\nd/1.txt -> d/2.txt\n', stderr: '' };
  expect(await twindeck(['rename', '--dry-run', ...args], { cwd })).toEqual(printed);
  expect(readTree(cwd)).toEqual(before);
  expect(await twindeck(['rename', ...args], { cwd })).toEqual(printed);
  expect(readTree(cwd)).toEqual({ 'd/1.txt': 'two', 'd/2.txt': 'one', 'd/3.txt': 'three' });
});

test('takes folders and dates from the disk', async () => {
  const root = folderWith({ 'Trips/Rome/a.JPG': '' });
  const date = new Date(2014, 5, 7, 8, 9);
  utimesSync(`${root}/Trips/Rome/a.JPG`, date, date);
  await twindeck(['rename', '[G] [P] [YMD].[L][E]', 'a.JPG'], { cwd: `${root}/Trips/Rome` });
  expect(readTree(root)).toEqual({ 'Trips/Rome/Trips Rome 20140607.jpg': '' });
});

test.each([
  [['same', 'a', 'b'], /a -> same: Another item.*b -> same: Another item.*Nothing was renamed/s],
  [['--dry-run', 'b', 'a'], /a -> b: That name is already taken/],
  [['[Z]', 'a'], /\[Z] is not a placeholder/],
  [['x[N]', 'a', 'missing'], /missing: it does not exist/],
  [['x[N]', '.'], /cannot be renamed/],
  [['x[N]'], /at least one FILE/],
])('%j exits 2 and changes nothing', async (args, message) => {
  const cwd = folderWith({ a: '1', b: '2' });
  const result = await twindeck(['rename', ...args], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(readTree(cwd)).toEqual({ a: '1', b: '2' });
});

test.runIf(process.platform === 'linux')('a failure on the way rolls back and exits 1', async () => {
  const cwd = folderWith();
  // Here a short name still fits into Linux's 4,095 bytes for a path, and a long one does not.
  let deep = cwd;
  while (deep.length < 3900) deep += `/${'d'.repeat(100)}`;
  mkdirSync(deep, { recursive: true });
  for (const name of ['a', 'b'.repeat(60)]) writeFileSync(`${deep}/${name}`, name);
  const before = readTree(cwd);
  const { status, stderr } = await twindeck(['rename', '[N][N][N][N]', 'a', 'b'.repeat(60)], { cwd: deep });
  expect([status, stderr]).toEqual([1, expect.stringContaining('too long. Every name is as it was.')]);
  expect(readTree(cwd)).toEqual(before);
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 keeps its bytes', () => {
  const cwd = folderWith();
  writeFileSync(native(`${cwd}/caf\udce9.txt`), '1');
  execFileSync('sh', ['-c', '"$0" "$1" rename "[N]2.[E]" *', process.execPath, launcher], { cwd });
  expect(readTree(cwd)).toEqual({ 'caf\udce92.txt': '1' });
});

test('renames by tags, and names the files that lack one', async () => {
  const cwd = folderWith({
    'a.mp3': songOf({ artist: 'AC/DC', title: ' Who? ', track: '7' }),
    'b.mp3': songOf({ artist: 'Nobody' }),
    'c.jpg': photoOf({ taken: '2024:06:01 14:30:05' }),
  });
  expect(await twindeck(['rename', '[=track] [=artist] - [=title].[E]', 'a.mp3', 'b.mp3'], { cwd })).toEqual({
    status: 0,
    stdout: 'a.mp3 -> 07 AC_DC - Who_.mp3\n',
    stderr: expect.stringContaining('b.mp3 keeps its name. It has no track number.'),
  });
  await twindeck(['rename', '[=taken.yMD_hm].[E]', 'c.jpg'], { cwd });
  expect(readdirSync(cwd)).toEqual(['07 AC_DC - Who_.mp3', '240601_1430.jpg', 'b.mp3']);
});
