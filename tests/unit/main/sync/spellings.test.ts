import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mountDisk, mountMemory } from '../../../support/disks';
import { writeTree } from '../../../support/folders';
import { actions, carryOut, compare, ownTrash, setDate } from '../../../support/sync';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const [onMac, onPc] = ['résumé'.normalize('NFD'), 'résumé'.normalize('NFC')];

test.each(['update-right', 'mirror-right', 'both'] as const)(
  '%s takes the Mac and PC spellings of a name for one',
  async (mode) => {
    const trash = ownTrash();
    const left = folderWith({
      [`${onMac}.txt`]: 'newer',
      [`${onMac}/${onPc}`]: 'newer',
      [`${onMac}/added`]: 'a',
    });
    const right = folderWith({ [`${onPc}.txt`]: 'old', [`${onPc}/${onMac}`]: 'old' });
    for (const name of Object.keys(readTree(right))) setDate(`${right}/${name}`, 0);
    await carryOut(await compare(left, right), mode);
    expect(readTree(right)).toEqual({
      [`${onPc}.txt`]: 'newer',
      [`${onPc}/${onMac}`]: 'newer',
      [`${onPc}/added`]: 'a',
    });
    expect([(await compare(left, right)).differences, readTree(trash)]).toEqual([[], {}]);
  },
);

test('a folder that holds both spellings keeps them apart', async () => {
  const [left, right] = [folderWith({ [onMac]: 'mac', [onPc]: 'pc' }), folderWith({ [onPc]: 'pc' })];
  expect(actions(await compare(left, right, { by: 'content' }), 'mirror-right')).toEqual([
    `copy right ${onMac}`,
  ]);
});

test.for(['update-right', 'mirror-right', 'both'] as const)(
  '%s takes names that differ in case for one, where a disk does',
  async (mode, context) => {
    const left = folderWith({ 'Notes.txt': 'newer', 'Photos/A.jpg': 'newer', 'Photos/added': 'a' });
    const right = writeTree(mountDisk(context, 'exfat'), { 'notes.TXT': 'old', 'PHOTOS/a.jpg': 'old' });
    for (const name of Object.keys(readTree(right))) setDate(`${right}/${name}`, 0);
    await carryOut(await compare(left, right), mode);
    expect(readTree(right)).toEqual({ 'notes.TXT': 'newer', 'PHOTOS/a.jpg': 'newer', 'PHOTOS/added': 'a' });
    expect((await compare(left, right)).differences).toEqual([]);
    expect((await compare(right, left)).differences).toEqual([]);
  },
);

test('names that differ in case stay apart where both disks keep them so', async ({ skip }) => {
  const [left, right] = [folderWith({ Makefile: 'a' }), folderWith({ makefile: 'b' })];
  skip(existsSync(`${left}/makefile`), 'This disk ignores case.');
  expect(actions(await compare(left, right), 'both').toSorted()).toEqual([
    'copy left makefile',
    'copy right Makefile',
  ]);
});

test('what systems keep at the top of a disk is left out there, and only there', async (context) => {
  const names = ['$RECYCLE.BIN', 'System Volume Information', '.Trashes', '.fseventsd', 'pagefile.sys'];
  const tree = Object.fromEntries(names.flatMap((name) => [name, `old/${name}`].map((path) => [path, 'x'])));
  const disk = writeTree(mountMemory(context, 2 ** 20), tree);
  const paths = async (left: string) =>
    (await compare(left, folderWith())).differences.map(({ path }) => path);
  expect((await paths(disk)).toSorted()).toEqual(['old', ...names.map((name) => `old/${name}`)].toSorted());
  expect((await paths(`${disk}/old`)).toSorted()).toEqual(names.toSorted());
});
