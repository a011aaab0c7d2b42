import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fs } from '@workers/disk/fs';
import { engine } from '../../../support/engine';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

/** Makes lookups ignore case, as Linux does on FAT, where a rename that changes only the case does nothing. */
function ignoreCase() {
  const { lstatSync, renameSync } = fs;
  const stored = (path: unknown) => {
    const [folder, name] = [dirname(String(path)), basename(String(path))];
    return join(
      folder,
      fs.readdirSync(folder).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name,
    );
  };
  const spies = [
    vi.spyOn(fs, 'lstatSync').mockImplementation((path, options) => lstatSync(stored(path), options)),
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => renameSync(stored(from), stored(to))),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
}

test('a rename overwrites a file only when told to, and a folder never', async () => {
  const root = folderWith({ a: 'lower', A: 'upper', 'd/x': 'x' });
  const rename = (name: string, overwrite: boolean) =>
    engine().run('rename', { path: `${root}/a`, name, overwrite });
  expect(await rename('A', false)).toBeUndefined();
  await expect(rename('d', true)).rejects.toThrow('There is already a folder named d.');
  await expect(rename('../out', true)).rejects.toThrow('cannot contain /');
  expect(await rename('A', true)).toBe(`${root}/A`);
  expect(readTree(root)).toEqual({ A: 'lower', 'd/x': 'x' });
});

test('on a disk that ignores case, a.txt becomes A.txt without a question, and back', async () => {
  const root = folderWith({ 'a.txt': 'text' });
  ignoreCase();
  const { run, changes } = engine();
  expect(await run('rename', { path: `${root}/a.txt`, name: 'A.txt', overwrite: false })).toBe(
    `${root}/A.txt`,
  );
  expect(readTree(root)).toEqual({ 'A.txt': 'text' });
  await engine().run('undo', changes);
  expect(readTree(root)).toEqual({ 'a.txt': 'text' });
});

test('new folders and files make what is missing above them, and take nothing that exists', async () => {
  const root = folderWith({ taken: 'text' });
  const create = (name: string, kind: 'file' | 'folder') =>
    engine().run('createEntry', { path: `${root}/${name}`, kind });
  await create('a/b/c', 'folder');
  await create('a/new/file.txt', 'file');
  await expect(create('taken', 'file')).rejects.toThrow('already exists');
  await expect(create('a/b', 'folder')).rejects.toThrow('already exists');
  await expect(create('taken/below', 'folder')).rejects.toThrow('not a folder');
  await expect(create(`half/${'x'.repeat(256)}/end`, 'folder')).rejects.toThrow('longer than 255');
  expect(readTree(root)).toEqual({ taken: 'text', 'a/b/c/': '', 'a/new/file.txt': '' });
});
