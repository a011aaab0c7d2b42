// A new folder of a few files is filled under a temporary name, and appears whole.
import { spawnSync } from 'node:child_process';
import * as disk from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { summarise } from '@main/operations/path-change';
import { effectsOf } from '@shared/history/effects';
import { temporaryBeside } from '@workers/disk/temporary';
import { engine, intercept, systemError } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const tree = { 'top/leaf/a': 'aa', 'top/leaf/b': 'bbb', 'top/leaf/c': 'c', 'top/loose': 'l' };
const folders = () => [folderWith(tree), folderWith()];
const progressOf = (bytes, files) => ({
  bytesDone: bytes,
  bytesTotal: bytes,
  filesDone: files,
  filesTotal: files,
});

function beforeOpening(path, act) {
  intercept('openSync', (opened) => opened === path && act());
}

test('the folder is not there until all of its files are', async () => {
  const [from, to] = folders();
  const seen = [];
  beforeOpening(`${from}/top/leaf/b`, () => seen.push(disk.existsSync(`${to}/top/leaf`)));
  const { job } = await engine().copy([`${from}/top`], to, { verify: true });
  expect([seen, readTree(to)]).toEqual([[false], tree]);
  expect(job.progress.read()).toMatchObject(progressOf(7, 4));
});

test('a file that fails is asked about once, and its neighbours arrive', async () => {
  const [from, to] = folders();
  beforeOpening(`${from}/top/leaf/b`, () => {
    throw systemError('EIO');
  });
  const { job, problems } = await engine(['skip']).copy([`${from}/top`], to);
  expect(problems.map(({ path }) => path)).toEqual([`${from}/top/leaf/b`]);
  expect(readTree(to)).toEqual({ 'top/leaf/a': 'aa', 'top/leaf/c': 'c', 'top/loose': 'l' });
  expect(job.progress.read()).toMatchObject(progressOf(4, 3));
});

test('a folder that another program makes meanwhile is merged, and its files are asked about', async () => {
  const [from, to] = folders();
  beforeOpening(`${from}/top/leaf/b`, () => writeTree(to, { 'top/leaf/a': 'theirs' }));
  await engine(['keep-both']).copy([`${from}/top`], to);
  expect(readTree(to)).toEqual({ ...tree, 'top/leaf/a': 'theirs', 'top/leaf/a (2)': 'aa' });
});

test('a cancel leaves nothing of the folder, and lists it', async () => {
  const [from, to] = folders();
  const copier = engine();
  beforeOpening(`${from}/top/leaf/b`, () => copier.job.control.cancel());
  await copier.copy([`${from}/top`], to);
  expect(Object.keys(readTree(to)).filter((name) => name !== 'top/loose')).toEqual([]);
  expect(copier.problems.map(({ path }) => path)).toContain(`${from}/top/leaf`);
});

test('undo counts, checks and removes each of its files', async () => {
  const [from, to] = folders();
  const { changes, run } = await engine().copy([`${from}/top`], to);
  expect(summarise(changes).created).toEqual([`${to}/top`]);
  expect(effectsOf(changes, 'undo')).toEqual([
    '4 copies will be deleted; the originals stay.',
    '2 new folders will be removed.',
  ]);
  disk.renameSync(`${from}/top/leaf/b`, `${from}/b`);
  expect(await run('checkUndo', changes)).toContain('leaf/b has changed or gone since');
  disk.renameSync(`${from}/b`, `${from}/top/leaf/b`);
  await engine().run('undo', changes);
  expect([readTree(from), readTree(to)]).toEqual([tree, {}]);
});

test('one that a killed process left is cleared away, but not what has been put deeper in it', async () => {
  const [from, to] = folders();
  const ended = spawnSync(process.execPath, ['-e', '']).pid;
  const leftover = () => basename(temporaryBeside(`${to}/x`)).replace(`-${process.pid}-`, `-${ended}-`);
  const [plain, usersFile] = [leftover(), `${leftover()}/mine/notes`];
  writeTree(to, {
    [`top/${plain}/a`]: 'a',
    [`top/${usersFile}`]: 'kept',
    [`top/${dirname(dirname(usersFile))}/b`]: '',
  });
  await engine().copy([`${from}/top`], to);
  expect(readTree(to)).toEqual({ ...tree, [`top/${usersFile}`]: 'kept' });
});
