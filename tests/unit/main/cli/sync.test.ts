import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { newPairSettings } from '@shared/sync/pairs';
import { ownTrash, setDate } from '../../../support/sync';
import { readTree, writeEndlessFile } from '../../../support/trees';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const silent = { status: 0, stdout: '', stderr: '' };

function twoSides() {
  const from = folderWith({ 'd/a': 'a', 'empty/': '', newer: 'new', older: 'old' });
  const to = folderWith({ extra: 'extra', newer: 'old', older: 'new' });
  setDate(`${from}/newer`, 1);
  setDate(`${to}/newer`, 0);
  setDate(`${from}/older`, 0);
  return { from, to, trash: ownTrash() };
}

test('copies what is missing or newer, even by a second', async () => {
  const { from, to } = twoSides();
  expect(await twindeck(['sync', from, to])).toEqual(silent);
  expect(readTree(to)).toEqual({ 'd/a': 'a', 'empty/': '', newer: 'new', older: 'new', extra: 'extra' });
});

test('a dry run prints what the mirror then does', async () => {
  const { from, to, trash } = twoSides();
  const before = readTree(to);
  expect(await twindeck(['sync', '--mirror', '--dry-run', from, to])).toEqual({
    status: 0,
    stdout:
      'trash     extra\noverwrite newer\noverwrite older\ncopy      d/\ncopy      d/a\ncopy      empty/\n',
    stderr: 'twindeck: Would copy 5 items (7 B) and trash 1; 0 equal.\n',
  });
  expect(readTree(to)).toEqual(before);
  expect(await twindeck(['sync', '--mirror', from, to])).toEqual(silent);
  expect([readTree(to), readTree(trash)]).toEqual([readTree(from), { extra: 'extra' }]);
});

test('makes a missing TO, but never takes a missing FROM for an empty one', async () => {
  const { from, to } = twoSides();
  expect(await twindeck(['sync', from, 'new/'], { cwd: to })).toEqual(silent);
  expect(readTree(`${to}/new`)).toEqual(readTree(from));
  const before = readTree(to);
  for (const args of [[`${from}/gone`, to], [from, `${to}/x/y`], [`${to}/new`, to], [from]])
    expect((await twindeck(['sync', '--mirror', ...args])).status).toBe(2);
  expect(readTree(to)).toEqual(before);
});

test('without a trash it keeps the file; that and a pipe are listed, and the status is 1', async () => {
  const [from, to] = [folderWith({ a: 'a' }), folderWith({ extra: 'extra' })];
  execFileSync('mkfifo', [`${from}/pipe`]);
  const env = { XDG_DATA_HOME: folderWith({ Trash: 'not a folder' }) };
  const { status, stderr } = await twindeck(['sync', '--mirror', from, to], { env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/pipe: It is a pipe.*\n.*extra: It was kept.*\n.*2 left undone/);
  expect(readTree(to)).toEqual({ a: 'a', extra: 'extra' });
});

test('Ctrl+C leaves no partial file', async () => {
  const [from, to] = [folderWith(), folderWith()];
  writeEndlessFile(`${from}/huge`);
  const child = spawn(process.execPath, [launcher, 'sync', from, to], { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => readdirSync(to), { timeout: 60_000, interval: 2 }).toHaveLength(1);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([1, null]);
  expect(readdirSync(to)).toEqual([]);
});

test('neither copies nor trashes what the mask or either side’s .gitignore hides', async () => {
  const from = folderWith({
    '.gitignore': '*.log\n!keep.log\nlogs/\n',
    'a.log': '',
    'keep.log': '',
    'a.tmp': '',
    '.git/logs/HEAD': '',
  });
  const to = folderWith({
    'old/.gitignore': 'out\n',
    'old/out': '',
    'old/gone': '',
    'b.log': '',
    'b.tmp': '',
  });
  ownTrash();
  expect(await twindeck(['sync', '--mirror', '--gitignore', '--mask', '| *.tmp', from, to])).toEqual(silent);
  expect(Object.keys(readTree(to)).toSorted()).toEqual([
    '.git/logs/HEAD',
    '.gitignore',
    'b.log',
    'b.tmp',
    'keep.log',
    'old/out',
  ]);
});

test('runs a saved job in its own direction, but not from a disk that seems to be missing', async () => {
  const [left, right, empty] = [folderWith({ extra: '' }), folderWith({ 'a.txt': 'a' }), folderWith()];
  const job = { ...newPairSettings, left, mode: 'mirror-left' };
  const jobs = [
    { ...job, name: 'Photos', right },
    { ...job, name: 'Stick', right: empty },
  ];
  const env = {
    TWINDECK_HOME: folderWith({ 'sync-jobs.json': JSON.stringify({ version: 1, data: { jobs } }) }),
  };
  ownTrash();
  const run = (name: string) => twindeck(['sync', '--job', name], { env });
  expect(await run('photos')).toEqual(silent);
  expect(await run('Stick')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Is its disk connected?'),
  });
  expect(readTree(left)).toEqual({ 'a.txt': 'a' });
  expect(await run('Music')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('“Photos”, “Stick”'),
  });
});
