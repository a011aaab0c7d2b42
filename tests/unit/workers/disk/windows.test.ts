import { chmodSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { defaultQuery } from '@shared/find/default-query';
import { fs } from '@workers/disk/fs';
import { listingStampOf } from '@workers/disk/listing-stamp';
import { realPath } from '@workers/disk/lossless';
import { flush } from '@workers/disk/open';
import { system } from '@workers/disk/system/system';
import { watchFolder } from '@workers/files/watch-folder';
import { startingWork } from '@workers/find/roots';
import { engine, intercept, systemError } from '../../../support/engine';
import { pretendWindows } from '../../../support/other-systems';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

/** As MoveFileExW, through libuv: there is no swap, and a refusal is EPERM whatever its cause. */
function refuseRenames(isRefused: (to: string) => boolean) {
  vi.spyOn(system(), 'exchange').mockImplementation(() => {
    throw systemError('ENOSYS');
  });
  const rename = fs.renameSync;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (isRefused(String(to))) throw systemError('EPERM');
    rename(from, to);
  });
}

test('a copy keeps alternate streams, such as the mark of a download, and its date', async () => {
  const mark = '[ZoneTransfer]\r\nZoneId=3\r\n';
  const [from, to] = [folderWith({ 'setup.exe': 'MZ', 'setup.exe:Zone.Identifier': mark }), folderWith()];
  utimesSync(`${from}/setup.exe`, 1e9, 1e9);
  const { attributesOf } = pretendWindows({ attributes: { [`${from}/setup.exe`]: 6 } });
  // A stream is part of its file: writing one dates the file, and a rename takes it along.
  intercept('writeFileSync', (path) => utimesSync(String(path).split(':')[0], 2e9, 2e9));
  intercept('renameSync', (old, name) =>
    fs.linkSync(`${String(old)}:Zone.Identifier`, `${String(name)}:Zone.Identifier`),
  );
  const { problems } = await engine().copy([`${from}/setup.exe`], to);
  expect(readFileSync(`${to}/setup.exe:Zone.Identifier`, 'utf8')).toBe(mark);
  expect([
    problems,
    attributesOf(`${to}/setup.exe`),
    Math.round(statSync(`${to}/setup.exe`).mtimeMs),
  ]).toEqual([[], 6, 1e12]);
});

test('a disk without streams is said to have dropped them', async () => {
  const [from, to] = [folderWith({ a: 'a', 'a:note': 'n' }), folderWith()];
  pretendWindows();
  intercept('writeFileSync', () => {
    throw systemError('ENOENT');
  });
  const { job } = await engine().copy([`${from}/a`], to);
  expect([readTree(to), job.snapshot().notes]).toEqual([
    { a: 'a' },
    [expect.stringContaining('extended attributes')],
  ]);
});

test('a junction is copied as one, and a symbolic link names the privilege that it lacks', async () => {
  const [from, to] = [folderWith({ 'real/': '' }), folderWith()];
  for (const name of ['junction', 'symbolic']) symlinkSync(`${from}/real`, `${from}/${name}`);
  pretendWindows({ reparseTags: { [`${from}/junction`]: 0xa0000003, [`${from}/symbolic`]: 0xa000000c } });
  intercept('symlinkSync', (_target, _path, kind) => {
    if (kind !== 'junction') throw systemError('EPERM');
  });
  const { problems } = await engine(['skip']).copy([`${from}/junction`, `${from}/symbolic`], to);
  expect(readTree(to)).toEqual({ junction: `-> ${from}/real` });
  expect(problems).toEqual([{ path: `${from}/symbolic`, reason: expect.stringContaining('Developer Mode') }]);
});

test('a read-only target is overwritten, as on other systems', async () => {
  const [from, to] = [folderWith({ a: 'new' }), folderWith({ a: 'old' })];
  chmodSync(`${to}/a`, 0o444);
  pretendWindows();
  refuseRenames((path) => !(statSync(path).mode & 0o200));
  expect((await engine(['overwrite']).copy([`${from}/a`], to)).problems).toEqual([]);
  expect(readTree(to)).toEqual({ a: 'new' });
});

test('a brief hold is waited out, but what the holder has saved meanwhile is asked about again', async () => {
  const [from, to] = [folderWith({ a: 'new', b: 'new' }), folderWith({ a: 'old', b: 'old' })];
  const refusalsLeft = { [`${to}/a`]: 4, [`${to}/b`]: 1 };
  pretendWindows({ isHeld: (path) => refusalsLeft[path] > 0 });
  refuseRenames((path) => {
    if (path.endsWith('/b')) writeFileSync(path, 'saved on closing');
    return refusalsLeft[path]-- > 0;
  });
  await engine(['overwrite', 'overwrite', 'skip']).copy([`${from}/a`, `${from}/b`], to);
  expect(readTree(to)).toEqual({ a: 'new', b: 'saved on closing' });
});

test('a drive whose files Windows cannot name is still searched', async () => {
  const root = folderWith({ 'real/': '' });
  symlinkSync('real', `${root}/link`);
  pretendWindows();
  // What ImDisk drives answer, in nodejs/node#6861.
  vi.spyOn(fs.promises, 'realpath').mockRejectedValue(systemError('EISDIR'));
  vi.spyOn(fs.realpathSync, 'native').mockImplementation(() => {
    throw systemError('EISDIR');
  });
  expect(realPath(`${root}/link`)).toBe(`${root}/real`);
  expect(() => realPath(`${root}/missing`)).toThrow('ENOENT');
  expect((await startingWork({ ...defaultQuery, roots: [`${root}/link`] })).realFolders).toEqual([
    `${root}/real`,
  ]);
});

test('a file is flushed through a handle that may write, as FlushFileBuffers demands', () => {
  const root = folderWith({ a: 'a' });
  pretendWindows();
  const mayWrite = [];
  intercept('fsyncSync', (descriptor) => mayWrite.push(fs.writeSync(descriptor, 'a') === 1));
  flush(`${root}/a`);
  expect(mayWrite).toEqual([true]);
});

test('a shown folder is not watched, yet an edit in it is noticed', async () => {
  const path = folderWith({ log: '' });
  pretendWindows();
  const [watch, sweep, onChange] = [vi.spyOn(fs, 'watch'), vi.spyOn(fs.promises, 'readdir'), vi.fn()];
  onTestFinished(watchFolder({ path, stamp: listingStampOf(statSync(path)) }, onChange));
  await expect.poll(() => sweep.mock.calls.length, { timeout: 60_000 }).toBeGreaterThan(1);
  onChange.mockClear();
  writeFileSync(`${path}/log`, 'more');
  await expect.poll(() => onChange.mock.calls.length, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(watch).not.toHaveBeenCalled();
});
