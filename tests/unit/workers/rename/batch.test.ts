import { appendFileSync, linkSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { summarise } from '@main/operations/path-change';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import { engine, intercept, systemError } from '../../../support/engine';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const batchIn = (root: string, names: Record<string, string>) =>
  Object.entries(names).map(([path, name]) => ({ path: `${root}/${path}`, name }));

async function rename(root: string, names: Record<string, string>, job = engine()) {
  await job.run('renameBatch', batchIn(root, names));
  return job.changes;
}

const pool = ['a', 'A', 'b.txt', 'c ', 'line\nbreak', '\udcff', 'é', 'e\u0301', '.hidden', 'x'.repeat(255)];

/** Some of the pool's names are given to as many others: swaps, longer cycles, chains and names that stay. */
const reassignment = fc
  .tuple(fc.shuffledSubarray(pool, { minLength: 1 }), fc.shuffledSubarray(pool, { minLength: pool.length }))
  .chain(([from, spare]) =>
    fc
      .oneof(fc.shuffledSubarray(from, { minLength: from.length }), fc.constant(spare))
      .map((to) => from.map((name, index) => ({ from: name, to: to[index] ?? name }))),
  );

/** The outer names are folders or files in turn, and each folder holds the inner names. */
function nestedCase(outer: { from: string; to: string }[], inner: typeof outer) {
  const root = folderWith();
  const [names, before, after]: Record<string, string>[] = [{}, {}, {}];
  for (const [index, top] of outer.entries()) {
    names[top.from] = top.to;
    const isFolder = index % 3 === 1;
    if (isFolder) fs.mkdirSync(native(`${root}/${top.from}`));
    const files = isFolder
      ? inner.map(({ from, to }) => ({ from: `${top.from}/${from}`, to: `${top.to}/${to}` }))
      : [top];
    for (const [at, { from, to }] of files.entries()) {
      names[from] = basename(to);
      writeFileSync(native(`${root}/${from}`), (before[from] = after[to] = `${index} ${at}`));
    }
  }
  return { root, names, before, after };
}

test('any permutation of names keeps every content, and undoes exactly', async () => {
  await fc.assert(
    fc.asyncProperty(reassignment, reassignment, async (outer, inner) => {
      const { root, names, before, after } = nestedCase(outer, inner);
      const changes = await rename(root, names);
      expect(readTree(root)).toEqual(after);
      expect(await engine().run('undo', changes)).toEqual([]);
      expect(readTree(root)).toEqual(before);
    }),
    { seed: 10, numRuns: 120 },
  );
});

test('a failure or a cancel at any step puts every name back', async () => {
  let beforeEach = () => {};
  intercept('renameSync', () => beforeEach());
  let interruptedCount = 0;
  await fc.assert(
    fc.asyncProperty(
      reassignment,
      reassignment,
      fc.nat(20),
      fc.boolean(),
      async (outer, inner, step, cancels) => {
        const { root, names, before, after } = nestedCase(outer, inner);
        const job = engine();
        beforeEach = () => {
          if (step-- !== 0) return;
          if (!cancels) throw systemError('EIO');
          job.job.control.cancel();
        };
        const error = await rename(root, names, job).then(() => undefined, String);
        expect(readTree(root)).toEqual(error ? before : after);
        if (!error) return;
        interruptedCount++;
        expect(error).toMatch(
          cancels ? /Cancelled/ : /Could not rename .*input\/output error. Every name is as it was/s,
        );
        expect([job.changes, job.job.progress.read().filesDone]).toEqual([[], 0]);
      },
    ),
    { seed: 11, numRuns: 120 },
  );
  expect(interruptedCount).toBeGreaterThan(40);
});

test('when the way back fails too, it says where each file is, and undo finishes the work', async () => {
  const before = { a: '1', b: '2', c: '3' };
  const root = folderWith(before);
  let calls = 0;
  const spy = intercept('renameSync', () => {
    if (++calls > 2) throw systemError('EROFS');
  });
  const job = engine();
  await expect(rename(root, { a: 'b', b: 'c', c: 'a' }, job)).rejects.toThrow(
    '2 old names could not be put back',
  );
  const now = readTree(root);
  expect(job.problems.map(({ path, reason }) => [now[basename(path)], reason])).toEqual([
    ['1', expect.stringContaining('could not become a again')],
    ['3', 'It could not become c again: the disk is read-only.'],
  ]);
  spy.mockRestore();
  await engine().run('undo', job.changes);
  expect(readTree(root)).toEqual(before);
});

test('a name that another program takes meanwhile is not overwritten', async () => {
  const root = folderWith({ a: '1', b: '2' });
  intercept('renameSync', () => writeFileSync(`${root}/y`, 'theirs'));
  await expect(rename(root, { a: 'x', b: 'y' })).rejects.toThrow('Something else has taken the name');
  expect(readTree(root)).toEqual({ a: '1', b: '2', y: 'theirs' });
});

test('the engine itself refuses a collision, also between two ways to one folder', async () => {
  const root = folderWith({ 'd/a': '1', 'd/b': '2' });
  symlinkSync('d', `${root}/link`);
  const spy = intercept('renameSync', () => {});
  await expect(rename(root, { 'd/a': 'x', 'link/b': 'x' })).rejects.toThrow('same name');
  await expect(rename(root, { 'd/a': '../x' })).rejects.toThrow('cannot contain /');
  expect(spy).not.toHaveBeenCalled();
  await rename(root, { 'd/a': 'b', 'link/b': 'a' });
  expect(readTree(`${root}/d`)).toEqual({ a: '2', b: '1' });
});

test('links are renamed themselves, and two names of one file can change places', async () => {
  const root = folderWith({ a: '1' });
  linkSync(`${root}/a`, `${root}/b`);
  symlinkSync('nowhere', `${root}/broken`);
  await rename(root, { a: 'b', b: 'a', broken: 'c' });
  expect(readTree(root)).toEqual({ a: '1', b: '1', c: '-> nowhere' });
});

test('on a disk that ignores case, a name can change its case alone, and come back', async () => {
  const root = folderWith({ 'a.txt': '1', 'b.txt': '2' });
  const { lstatSync } = fs;
  const spy = vi.spyOn(fs, 'lstatSync').mockImplementation((path, options) => {
    const [folder, name] = [dirname(String(path)), basename(String(path)).toLowerCase()];
    const spelling = fs.readdirSync(folder).find((other) => other.toLowerCase() === name);
    return lstatSync(spelling ? `${folder}/${spelling}` : path, options);
  });
  onTestFinished(() => spy.mockRestore());
  await expect(rename(root, { 'a.txt': 'B.txt' })).rejects.toThrow('already taken');
  const changes = await rename(root, { 'a.txt': 'A.txt' });
  expect(readTree(root)).toEqual({ 'A.txt': '1', 'b.txt': '2' });
  await engine().run('undo', changes);
  expect(readTree(root)).toEqual({ 'a.txt': '1', 'b.txt': '2' });
});

test('undo keeps later edits, and refuses as a whole when an old name is taken or a file is gone', async () => {
  const root = folderWith({ a: '1', b: '2' });
  const changes = await rename(root, { a: 'x', b: 'y' });
  appendFileSync(`${root}/x`, ' edited');
  writeFileSync(`${root}/b`, 'new');
  await expect(engine().run('undo', changes)).rejects.toThrow(/Nothing was undone.*already taken/);
  renameSync(`${root}/b`, `${root}/c`);
  renameSync(`${root}/y`, `${root}/z`);
  expect(await engine().run('checkUndo', changes)).toBe(`${root}/y is no longer there.`);
  writeFileSync(`${root}/y`, 'a stranger');
  expect(await engine().run('checkUndo', changes)).toBe(`${root}/y has been replaced since.`);
  renameSync(`${root}/z`, `${root}/y`);
  await engine().run('undo', changes);
  expect(readTree(root)).toEqual({ a: '1 edited', b: '2', c: 'new' });
});

test('the window hears where a file went whose folder was renamed too', async () => {
  const root = folderWith({ 'd/a': '1' });
  const { moved } = summarise(await rename(root, { d: 'e', 'd/a': 'b' }));
  expect(moved).toContainEqual({ from: `${root}/d/a`, to: `${root}/e/b` });
});
