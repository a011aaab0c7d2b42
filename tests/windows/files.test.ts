import { existsSync, statSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTree } from '../support/trees';
import { isWine, secondDrive } from './drives';
import { attribute, folderWith, promptIn } from './windows';

const overwrite = ['--on-conflict', 'overwrite'];
const longAgo = new Date('2020-02-02T02:02:02Z');

test.runIf(secondDrive).for(['copy', 'move'])(
  '%s to another drive keeps dates, Hidden and System, and is undone',
  async (verb) => {
    const tree = { 'a.txt': 'a', 'B.TXT': 'b', 'dir/desktop.ini': 'ini', 'dir/empty/': '' };
    const [from, to] = [folderWith({ ...tree, 'c.md': 'c' }), folderWith({}, secondDrive)];
    const { twindeck, script } = promptIn(from);
    const both = attribute.hidden | attribute.system;
    utimesSync(`${from.here}/dir/desktop.ini`, longAgo, longAgo);
    await script(
      `setAttributes('dir/desktop.ini', ${both}); setAttributes('dir/empty', ${attribute.hidden})`,
    );
    const attributesIn = ({ path }) =>
      script(`return ['a.txt', 'dir/desktop.ini', 'dir/empty'].map((name) =>
        attributesOf(${JSON.stringify(path)} + '/' + name) & ${both})`);

    expect(await twindeck(verb, '--verify', '*.txt', 'dir', to.path)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readTree(to.here)).toEqual(tree);
    expect(existsSync(`${from.here}/dir`)).toBe(verb === 'copy');
    expect(statSync(`${to.here}/dir/desktop.ini`).mtime).toEqual(longAgo);
    expect(await attributesIn(to)).toEqual([0, both, attribute.hidden]);

    expect(await twindeck('undo')).toMatchObject({ status: 0 });
    expect([readTree(from.here), readTree(to.here)]).toEqual([{ ...tree, 'c.md': 'c' }, {}]);
    expect(await attributesIn(from)).toEqual([0, both, attribute.hidden]);
  },
);

test('a file that is named in two cases is moved once, and never over itself', async () => {
  const folder = folderWith({ 'a.txt': 'a', 'Dir/b.txt': 'b' });
  const { twindeck } = promptIn(folder);
  expect(await twindeck('move', 'a.txt', 'A.TXT', 'dir')).toMatchObject({ status: 0, stderr: '' });
  expect((await twindeck('move', ...overwrite, 'DIR\\B.txt', 'dir')).stderr).toContain('same file');
  expect(readTree(folder.here)).toEqual({ 'Dir/a.txt': 'a', 'Dir/b.txt': 'b' });
});

test('a target that is held open is named and kept; once free it is replaced, and undo brings it back', async () => {
  const before = { 'a.txt': 'new', 'to/A.TXT': 'old' };
  const folder = folderWith(before);
  const { twindeck, holding } = promptIn(folder);
  const copy = () => twindeck('copy', ...overwrite, '--backup', 'a.txt', 'to');
  const { status, stderr } = await holding('to\\A.TXT', copy);
  expect(stderr.toLowerCase()).toContain(
    `${folder.path}\\to\\a.txt is open in another program`.toLowerCase(),
  );
  expect([status, readTree(folder.here)]).toEqual([1, before]);
  expect((await copy()).status).toBe(0);
  expect(Object.values(readTree(folder.here))).toEqual(['new', 'new']);
  expect((await twindeck('undo')).status).toBe(0);
  expect(Object.values(readTree(`${folder.here}/to`))).toEqual(['old']);
});

test('rename counts in the order of the names, takes two spellings for one file, and changes case', async () => {
  const folder = folderWith({ 'p10.jpg': 'ten', 'p9.jpg': 'nine' });
  const { twindeck } = promptIn(folder);
  expect(await twindeck('rename', 'trip[C].[E]', '*.JPG', 'P9.JPG')).toMatchObject({
    status: 0,
    stdout: 'p9.jpg -> trip1.jpg\np10.jpg -> trip2.jpg\n',
  });
  expect((await twindeck('rename', '[U][N].[E]', 'Trip1.jpg')).stdout).toBe('trip1.jpg -> TRIP1.JPG\n');
  expect(await twindeck('rename', 'aux.[E]', 'trip2.jpg')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Windows reserves the name AUX'),
  });
  expect(readTree(folder.here)).toEqual({ 'TRIP1.JPG': 'nine', 'trip2.jpg': 'ten' });
  expect((await twindeck('undo')).status).toBe(0);
  expect(readTree(folder.here)).toEqual({ 'trip1.jpg': 'nine', 'trip2.jpg': 'ten' });
});

test('sync pairs names that differ in case, and recycles extras only with --backup', async () => {
  const folder = folderWith({
    'from/Dir/Notes.txt': 'newer',
    'to/DIR/notes.TXT': 'old',
    'to/extra.txt': 'x',
  });
  utimesSync(`${folder.here}/to/DIR/notes.TXT`, longAgo, longAgo);
  const { twindeck } = promptIn(folder);
  const mirror = (...more: string[]) => twindeck('sync', '--mirror', ...more, 'from', 'to');
  expect(await mirror()).toMatchObject({ status: 1, stderr: expect.stringContaining('extra.txt') });
  expect(readTree(`${folder.here}/to`)).toEqual({ 'DIR/notes.TXT': 'newer', 'extra.txt': 'x' });
  expect(await mirror('--backup')).toMatchObject({ status: 0, stderr: '' });
  expect(readTree(`${folder.here}/to`)).toEqual({ 'DIR/notes.TXT': 'newer' });
  if (isWine) expect(Object.values(readTree(`${process.env.XDG_DATA_HOME}/Trash/files`))).toEqual(['x']);
  expect(await mirror('--dry-run')).toMatchObject({ status: 0, stdout: '' });
});
