import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTree } from '../support/trees';
import { folderWith, promptIn } from './windows';

const tree = { 'a.txt': 'a', 'B.TXT': 'b', 'dir/айва.md': 'c', 'dir/empty/': '' };
const namesIn = (zip: string) => Object.keys(unzipSync(readFileSync(zip))).toSorted();

test.for(['zip', '7z', 'tar.gz'])(
  'what is packed into a %s by wildcard is unpacked as it was',
  async (format) => {
    const folder = folderWith({ ...tree, 'left.out': '', 'to/': '' });
    const { twindeck } = promptIn(folder);
    expect(await twindeck('pack', `box.${format}`, '*.txt', 'A.TXT', 'dir')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(await twindeck('unpack', 'box.*', 'to')).toMatchObject({ status: 0, stderr: '' });
    expect(readTree(`${folder.here}/to`)).toEqual(tree);
  },
);

test('a zip is added to with slashes in its names, unless it is held open or has a reserved name', async () => {
  const folder = folderWith({ ...tree, 'box.zip': zipSync({ old: strToU8('old') }) });
  const { twindeck, holding } = promptIn(folder);
  const add = () => twindeck('copy', 'dir', 'box.zip\\');
  expect((await holding('box.zip', add)).stderr).toContain('box.zip is open in another program');
  expect(namesIn(`${folder.here}/box.zip`)).toEqual(['old']);
  expect(await add()).toMatchObject({ status: 0, stderr: '' });
  expect(namesIn(`${folder.here}/box.zip`)).toEqual(['dir/', 'dir/empty/', 'dir/айва.md', 'old']);
  expect((await twindeck('pack', 'prn.zip', 'dir')).stderr).toContain('Windows reserves the name PRN');
});

test('no entry vanishes because Windows does not allow its name', async () => {
  const entries = { 'nul.txt': strToU8('n'), '12:30.txt': strToU8('t'), 'fine.txt': strToU8('f') };
  const folder = folderWith({ 'box.zip': zipSync(entries), 'to/': '' });
  const { status, stderr } = await promptIn(folder).twindeck('unpack', 'box.zip', 'to');
  expect([status, readTree(`${folder.here}/to`)]).toEqual([1, { '12_30.txt': 't', 'fine.txt': 'f' }]);
  expect(stderr).toContain('Windows reserves the name NUL');
});
