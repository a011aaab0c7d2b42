import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHandlers } from '@main/duplicates/handlers';
import { type DuplicatesQuery, allBut, removalsOf } from '@shared/duplicates/groups';
import { JobControl } from '@shared/jobs/control';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import { native } from '@workers/disk/lossless';
import { digestFiles } from '@workers/duplicates/digest';
import { listFolders } from '@workers/duplicates/list';
import { asOrdinaryUser, engine, intercept } from '../../../support/engine';
import { app as operationsApp } from '../../../support/handlers';
import { readTree, writeEndlessFile } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const anything = { mask: '', minSizeBytes: 1, includesHidden: true };

function app(systemTrash?: (path: string) => Promise<void>) {
  const { services } = operationsApp();
  const { jobs } = services;
  const handlers = createHandlers(services, systemTrash);
  async function start(root: string, query: Partial<DuplicatesQuery> = {}) {
    const { jobId } = await handlers['duplicates:start']({
      ...anything,
      ...query,
      roots: [...(query.roots ?? [root])],
    });
    return jobs.get(jobId);
  }
  async function find(root: string, query: Partial<DuplicatesQuery> = {}) {
    const job = await start(root, query);
    const groups = (await handlers['duplicates:findings'](job.id))?.groups ?? [];
    const names = groups.map(({ copies }) => copies.map(({ path }) => path.slice(root.length + 1)));
    return { job, groups, names };
  }
  return { jobs, handlers, start, find };
}

test('finds exactly the files with equal bytes, wherever they differ, and its progress adds up', async () => {
  const content = fc
    .tuple(
      fc.constantFrom(0, 1, 4096, 8192, 8193, 20_000, 262_144, 300_000),
      fc.constantFrom(undefined, 0, 0.5, 0.9, 1),
    )
    .map(([size, place]) => {
      const bytes = Buffer.alloc(size, 'x');
      if (place !== undefined && size > 0) bytes[Math.floor(place * (size - 1))] = 0;
      return bytes;
    });
  await fc.assert(
    fc.asyncProperty(fc.array(content, { minLength: 10, maxLength: 40 }), async (contents) => {
      const files = contents.map((bytes, index) => [`${index % 3}/${index % 2}/${index}`, bytes] as const);
      const byContent: Record<string, string[]> = {};
      for (const [name, bytes] of files)
        if (bytes.length > 0) (byContent[bytes.toString()] ??= []).push(name);
      const expected = Object.values(byContent).filter((names) => names.length > 1);

      const { names, job } = await app().find(folderWith(Object.fromEntries(files)));
      expect(names.map(String).sort()).toEqual(expected.map((group) => String(group.sort())).sort());
      const bytes = contents.reduce((sum, { length }) => sum + length, 0);
      const count = contents.filter(({ length }) => length > 0).length;
      expect(job.progress.read()).toEqual({
        bytesDone: bytes,
        bytesTotal: bytes,
        filesDone: count,
        filesTotal: count,
        totalIsFinal: true,
      });
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('no file is its own duplicate: not by a hard link, a link, or roots that overlap', async () => {
  const root = folderWith({ 'd/alone': 'alone', 'd/a': 'twin', b: 'twin' });
  linkSync(`${root}/d/alone`, `${root}/hard`);
  linkSync(`${root}/d/a`, `${root}/z`);
  symlinkSync('d/alone', `${root}/soft`);
  symlinkSync('d', `${root}/way`);
  const roots = [`${root}/d`, root, `${root}/way`, `${root}/way/alone`, root];
  const { names, groups } = await app().find(root, { roots });
  expect(names).toEqual([['b', 'd/a']]);
  expect(groups[0]?.copies.map(({ otherNameCount }) => otherNameCount)).toEqual([0, 1]);
});

test('keeps to the mask, the size and hidden files, stays out of the trash, and ranks by gain', async () => {
  const root = folderWith({
    'a.txt': 'small',
    'b.TXT': 'small',
    '.c.txt': 'small',
    'x.jpg': 'a larger picture',
    'old/x.jpg': 'a larger picture',
    '.Trash-1000/files/x.jpg': 'a larger picture',
    'data/Trash/files/x.jpg': 'a larger picture',
  });
  const { find } = app();
  vi.stubEnv('XDG_DATA_HOME', `${root}/data`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const found = async (query: Partial<DuplicatesQuery>) => (await find(root, query)).names;
  const pictures = ['old/x.jpg', 'x.jpg'];
  expect(await found({})).toEqual([pictures, ['.c.txt', 'a.txt', 'b.TXT']]);
  expect(await found({ mask: '*.txt', includesHidden: false })).toEqual([['a.txt', 'b.TXT']]);
  expect(await found({ mask: '*.jpg | old/' })).toEqual([]);
  expect(await found({ minSizeBytes: 6 })).toEqual([pictures]);
  expect(await found({ roots: [`${root}/x.jpg`, `${root}/old`] })).toEqual([pictures]);
  await expect(found({ roots: [`${root}/missing`] })).rejects.toThrow('missing: it does not exist');
  await expect(found({ mask: '"open' })).rejects.toThrow('no closing quote');
});

test('a root counts even where the walk of another passes it over, and a link among the roots hides nothing', async () => {
  const root = folderWith({ '.cache/a': 'same', b: 'same', c: 'same' });
  symlinkSync('b', `${root}/link`);
  symlinkSync('nowhere', `${root}/broken`);
  const found = async (...names: string[]) =>
    (await app().find(root, { roots: names.map((name) => root + name), includesHidden: false })).names;
  expect(await found('', '/.cache')).toEqual([['.cache/a', 'b', 'c']]);
  expect(await found('/link', '/broken', '/b', '/c')).toEqual([['b', 'c']]);
});

test.runIf(process.platform === 'linux')('odd names are compared, and a pipe hangs nothing', async () => {
  const root = folderWith({ 'line\nbreak ': 'same' });
  writeFileSync(native(`${root}/\udcff`), 'same');
  execFileSync('mkfifo', [`${root}/pipe`]);
  expect((await app().find(root)).names).toEqual([['line\nbreak ', '\udcff']]);
});

test('what cannot be read, or changes its size, is reported and gets no digest', async () => {
  const root = folderWith({ 'closed/a': '1', locked: '1', grown: '12', shrunk: '' });
  for (const name of ['closed', 'locked']) chmodSync(`${root}/${name}`, 0);
  await asOrdinaryUser([root], async () => {
    const folders = [{ path: `${root}/closed`, isWanted: true }];
    expect(listFolders(folders, { ...anything, roots: [] }, '', new JobControl()).problems).toEqual([
      { path: `${root}/closed`, reason: 'permission denied' },
    ]);
    const paths = ['locked', 'grown', 'shrunk'].map((name) => `${root}/${name}`);
    const { digests, problems } = digestFiles(
      { paths, sizes: [1, 1, 1], isSample: true },
      new JobControl(),
      new ProgressCounters(),
    );
    expect(digests).toEqual(['', '', '']);
    expect(problems.map(({ reason }) => reason).join()).toMatch(/denied,its size changed.*,its size changed/);
  });
  chmodSync(`${root}/closed`, 0o700);
});

test('a search can be paused, resumed and cancelled in the middle of a file', async () => {
  const root = folderWith();
  for (const name of ['a', 'b']) writeEndlessFile(`${root}/${name}`);
  const { start, handlers } = app();
  const job = await start(root);
  const bytesDone = () => job.progress.read().bytesDone;
  await expect.poll(bytesDone, { timeout: 30_000 }).toBeGreaterThan(0);
  job.pause();
  let last = -1;
  await expect.poll(() => last === (last = bytesDone())).toBe(true);
  job.resume();
  await expect.poll(bytesDone).toBeGreaterThan(last);
  job.cancel();
  expect(await handlers['duplicates:findings'](job.id)).toBeUndefined();
  expect(job.status).toBe('cancelled');
});

/** Finds the duplicates, and marks every copy whose name begins with "spare". */
async function sparesIn(root: string) {
  const { groups } = await app().find(root);
  const marks = groups
    .flatMap(({ copies }) => copies.map(({ path }) => path))
    .filter((path) => path.includes('/spare'));
  return removalsOf(groups, new Set(marks));
}

test('a copy goes to the trash only while another file still has its bytes; undo brings it back', async () => {
  const cases = ['fine', 'edited', 'gone', 'linked', 'soft', 'self'];
  const root = folderWith(
    Object.fromEntries(
      cases.flatMap((name) => [
        [`keep-${name}`, name],
        [`spare-${name}`, name],
      ]),
    ),
  );
  const removals = await sparesIn(root);
  writeFileSync(`${root}/keep-edited`, 'EDITED');
  writeFileSync(`${root}/spare-self`, 'new work');
  for (const name of ['gone', 'linked', 'soft']) rmSync(`${root}/keep-${name}`);
  linkSync(`${root}/spare-linked`, `${root}/keep-linked`);
  symlinkSync('spare-soft', `${root}/keep-soft`);
  const before = readTree(root);

  const { run, problems, changes } = engine(['skip all']);
  await run('trashCopies', { removals, homeTrash: folderWith() });
  const { 'spare-fine': _trashed, ...rest } = before;
  expect(readTree(root)).toEqual(rest);
  expect(problems.map(({ reason }) => reason).sort()).toEqual([
    'It has changed since the search, so it was kept.',
    ...Array<string>(4).fill('No unmarked copy has the same content any more, so it was kept.'),
  ]);
  await engine().run('undo', changes);
  expect(readTree(root)).toEqual(before);
});

test('without a trash, the copies are compared again after the question', async () => {
  const root = folderWith({ keep: 'same', spare: 'same' });
  const removals = await sparesIn(root);
  const { run } = engine(({ kind }) => {
    rmSync(`${root}/keep`, { force: true });
    return kind === 'no-trash' ? 'delete' : 'skip';
  });
  await run('trashCopies', { removals, homeTrash: `${folderWith({ file: '' })}/file/Trash` });
  expect(readTree(root)).toEqual({ spare: 'same' });
});

test("the system's trash gets the marked copies and no others", async () => {
  const root = folderWith({ a: 'same', bb: 'same', cc: 'same' });
  const { find, handlers, jobs } = app(async (path) => rmSync(path));
  const { groups } = await find(root);
  const oldestMs = Math.min(...readdirSync(root).map((name) => statSync(`${root}/${name}`).mtimeMs));
  const removals = removalsOf(groups, new Set(groups.flatMap((group) => allBut('oldest', group))));
  expect((await jobs.get(await handlers['duplicates:trash'](removals)).ended()).status).toBe('done');
  expect(readdirSync(root).map((name) => statSync(`${root}/${name}`).mtimeMs)).toEqual([oldestMs]);
});

test('hundreds of copies of one name all get a place in the trash, without a search through the others', async () => {
  const copies = Array.from({ length: 300 }, (_, index) => [`${index}/spare`, 'same']);
  const root = folderWith({ keep: 'same', ...Object.fromEntries(copies) });
  const [removals, homeTrash] = [await sparesIn(root), folderWith()];
  const looks = intercept('lstatSync', () => {});
  await engine().run('trashCopies', { removals, homeTrash });
  expect(readdirSync(`${homeTrash}/files`)).toHaveLength(300);
  expect(looks.mock.calls.length).toBeLessThan(300 * 50);
});
