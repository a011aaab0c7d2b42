import * as disk from 'node:fs';
import { expect, test } from 'vitest';
import { trashProvider } from '@main/places/trash-provider';
import { Entries } from '@shared/files/entries';
import { pathsFor } from '@shared/files/paths';
import { trashPath } from '@shared/places/place';
import { shell } from '../../../support/archives';
import { mountMemory } from '../../../support/disks';
import { engine } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { app } from '../../../support/handlers';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

/** By the path that each had. Other tests may have disks of their own mounted, so only those below `roots` count. */
async function listed(...roots: string[]) {
  const listing = await trashProvider.list(
    { kind: 'folder', path: trashPath },
    'all',
    AbortSignal.timeout(60_000),
  );
  const entries = new Entries(listing, pathsFor('linux'));
  const all = Array.from(
    listing.flags,
    (_, entry) =>
      [
        entries.shownPath(entry),
        { path: entries.path(entry), deletedMs: listing.modifiedMs[entry] },
      ] as const,
  );
  return Object.fromEntries(all.filter(([origin]) => roots.some((root) => origin.startsWith(root))));
}

test('the trash of every disk is one list, from which items are restored', async (context) => {
  const root = folderWith({ 'a/note': '1', 'b/note': '2', 'd/inner': '3', 'd/rest': '4' });
  const stick = writeTree(mountMemory(context, 1e6), { 'photos/.hidden': '5' });
  const before = [readTree(root), readTree(`${stick}/photos`)];
  const { handlers, finished, env } = app();
  for (const paths of [
    [`${root}/d/inner`, `${root}/a/note`],
    [`${root}/b`, `${root}/d`, `${stick}/photos/.hidden`],
  ]) {
    await handlers['transfer:trash'](paths);
    await finished();
  }
  disk.rmdirSync(`${root}/a`);
  const items = await listed(root, stick);
  expect(Object.keys(items)).toHaveLength(5);
  expect(Date.now() - items[`${root}/d`].deletedMs).toBeLessThan(120_000);

  await handlers['transfer:restore'](Object.values(items).map(({ path }) => path));
  await finished();
  expect([readTree(root), readTree(`${stick}/photos`)]).toEqual(before);
  expect(readTree(`${env.XDG_DATA_HOME}/Trash`)).toEqual({ 'files/': '', 'info/': '' });
});

test('a restore asks about a taken name, a copy out has the old name, and undo puts an item back with its note', async () => {
  const root = folderWith({ 'a/note.txt': '1', 'b/note.txt': '2', 'out/': '' });
  const { handlers, finished, reaches, last, start, undo, revise } = app();
  await handlers['transfer:trash']([`${root}/a/note.txt`, `${root}/b/note.txt`]);
  await finished();
  const items = await listed(root);
  const { path } = items[`${root}/b/note.txt`];
  await start([path], `${root}/out`);
  await finished();
  writeTree(root, { 'b/note.txt': 'newer' });
  await handlers['transfer:restore']([path]);
  await reaches('waiting');
  last().answer({ choice: 'keep-both', forAll: false });
  await finished();
  expect(readTree(root)).toEqual({
    'a/': '',
    'b/note.txt': 'newer',
    'b/note (2).txt': '2',
    'out/note.txt': '2',
  });
  await undo();
  expect(await listed(root)).toEqual(items);
  await revise('redo');
  expect(Object.keys(await listed(root))).toEqual([`${root}/a/note.txt`]);
});

test('a note on a stick cannot lead off it, and one that is missing is no reason to hide its item', async (context) => {
  const bin = `.Trash-${process.geteuid()}`;
  const stick = writeTree(mountMemory(context, 1e6), {
    [`${bin}/files/climber`]: 'x',
    [`${bin}/info/climber.trashinfo`]: '[Trash Info]\nPath=../../etc/x\n',
    [`${bin}/files/orphan`]: 'y',
  });
  const { handlers } = app();
  const paths = Object.keys(await listed(stick));
  expect(paths).toEqual([`${stick}/${bin}/files/climber`, `${stick}/${bin}/files/orphan`]);
  await expect(handlers['transfer:restore'](paths)).rejects.toThrow('does not say where climber was');
});

test('emptying takes items, read-only folders and old notes without an item', async () => {
  const bin = folderWith({
    'files/d/locked/a': 'a',
    'info/d.trashinfo': '',
    'info/old.trashinfo': '',
    'info/young.trashinfo': '',
  });
  shell(bin, 'chmod 555 files/d/locked; touch -d 2020-01-01 info/old.trashinfo');
  await engine().run('emptyBins', [bin]);
  expect(readTree(bin)).toEqual({ 'files/': '', 'info/young.trashinfo': '' });
});
