import * as disk from 'node:fs';
import { expect, test } from 'vitest';
import { engine, farFolderWith, intercept, systemError } from '../../../support/engine';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const tree = { 'd/a': 'a', 'd/empty/': '', 'd/sub/b': 'b' };

test('a move to another device comes back with its folders and their dates', async () => {
  const [from, to] = [folderWith(tree), farFolderWith({ 'd/theirs': 't' })];
  disk.utimesSync(`${from}/d/sub`, 1_400_000_000, 1_400_000_000);
  const { changes } = await engine().move([`${from}/d`], to);
  expect(await engine().run('undo', changes)).toEqual([]);
  expect([readTree(from), readTree(to)]).toEqual([tree, { 'd/theirs': 't' }]);
  expect(disk.statSync(`${from}/d/sub`).mtimeMs).toBeCloseTo(1_400_000_000_000, 1);
});

test('undoing a copy removes what it made, but not a file that replaced another', async () => {
  const [from, to] = [folderWith(tree), folderWith({ 'd/a': 'old' })];
  const { changes } = await engine(['overwrite']).copy([`${from}/d`], to);
  await engine().run('undo', changes);
  expect([readTree(from), readTree(to)]).toEqual([tree, { 'd/a': 'a' }]);
});

test.each<['copy' | 'move', string, (root: string) => void]>([
  ['copy', 'to/d/sub/b has changed since', (root) => disk.writeFileSync(`${root}/to/d/sub/b`, 'edited')],
  ['copy', 'to/d/empty/new has been added', (root) => disk.writeFileSync(`${root}/to/d/empty/new`, '')],
  ['copy', 'its copy may be the only one', (root) => disk.unlinkSync(`${root}/d/a`)],
  [
    'copy',
    'its copy may be the only one',
    (root) => {
      disk.rmSync(`${root}/d`, { recursive: true });
      disk.symlinkSync('to/d', `${root}/d`);
    },
  ],
  ['move', 'There is something else at', (root) => disk.writeFileSync(`${root}/d`, 'newcomer')],
  ['move', 'to/d is no longer there', (root) => disk.renameSync(`${root}/to/d`, `${root}/to/e`)],
])('undoing a %s is refused whole when "%s"', async (verb, reason, meddle) => {
  const root = folderWith({ ...tree, 'to/': '' });
  const { changes } = await engine()[verb]([`${root}/d`], `${root}/to`);
  meddle(root);
  const before = readTree(root);
  await expect(engine().run('undo', changes)).rejects.toThrow(reason);
  expect(readTree(root)).toEqual(before);
});

test('an undo that fails part of the way can be finished later', async () => {
  const [from, to] = [folderWith(tree), folderWith()];
  const { changes } = await engine().copy([`${from}/d`], to);
  const fault = intercept('unlinkSync', (path) => {
    if (String(path).startsWith(`${to}/d/sub/`)) throw systemError('EBUSY');
  });
  const rest = await engine(['skip']).run('undo', changes);
  expect(readTree(to)).toEqual({ 'd/sub/b': 'b' });
  fault.mockRestore();
  await engine().run('undo', rest);
  expect(readTree(to)).toEqual({});
});
