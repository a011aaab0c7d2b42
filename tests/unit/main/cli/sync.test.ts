import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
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
