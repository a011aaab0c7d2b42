import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { search, startSearch } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const word = 'needle\n';
const tree = {
  'a.txt': word,
  '.hidden': word,
  'b.md': word.repeat(100),
  'src/c.txt': word,
  'src/deep/d.txt': word,
  'build/e.txt': word,
};

test.each([
  [{}, ['.hidden', 'a.txt', 'b.md', 'build/e.txt', 'src/c.txt', 'src/deep/d.txt']],
  [{ hidden: false, maxDepth: 0 }, ['a.txt', 'b.md']],
  [{ maxDepth: 1, mask: '*.TXT' }, ['a.txt', 'build/e.txt', 'src/c.txt']],
  [{ mask: '*.txt | build/ d*' }, ['a.txt', 'src/c.txt']],
  [{ mask: 'src/' }, ['src/c.txt', 'src/deep/d.txt']],
  [{ minSizeBytes: 8 }, ['b.md']],
  [{ maxSizeBytes: 7, maxDepth: 0 }, ['.hidden', 'a.txt']],
  [{ modifiedBeforeMs: Date.UTC(2015, 0) }, ['a.txt']],
  [{ modifiedFromMs: Date.UTC(2015, 0), maxDepth: 0 }, ['.hidden', 'b.md']],
  [{ text: '', mask: 'd' }, ['.hidden', 'b.md', 'build', 'src/deep', 'src/deep/d.txt']],
])('filters by %j', async (query, expected) => {
  const root = folderWith(tree);
  utimesSync(join(root, 'a.txt'), new Date(2014, 0), new Date(2014, 0));
  expect((await search(root, { text: 'needle', ...query })).paths).toEqual(expected);
});

test('searches several roots, each file once', async () => {
  const root = folderWith(tree);
  const roots = ['src', 'src/deep', 'a.txt', 'src/', 'src/c.txt'].map((name) => join(root, name));
  expect((await search(root, { text: 'needle', roots })).hits.map(({ path }) => path)).toEqual([
    'a.txt',
    'src/c.txt',
    'src/deep/d.txt',
  ]);
});

test('follows .gitignore files at every level, also above the root', async () => {
  const root = folderWith({
    '.git/config': word,
    '.gitignore': '\uFEFF*.log\r\n/src/made/\r\n',
    'a.log': word,
    'src/.gitignore': '!keep.log\n',
    'src/keep.log': word,
    'src/other.log': word,
    'src/made/x.txt': word,
    'src/code.txt': word,
  });
  for (const from of [root, join(root, 'src')]) {
    expect((await search(root, { text: 'needle', gitignore: true, roots: [from] })).paths).toEqual([
      'src/code.txt',
      'src/keep.log',
    ]);
  }
});

test('names match whether their accents are composed or not', async () => {
  const root = folderWith({ 'Mu\u0308ller.txt': '', 'Jürgen.txt': '', 'Muller.txt': '' });
  for (const mask of ['ü', 'u\u0308'])
    expect((await search(root, { text: '', mask })).paths).toEqual(['Jürgen.txt', 'Mu\u0308ller.txt']);
});

test.runIf(process.platform === 'linux')('pipes, loops and odd names never stop a search', async () => {
  const root = folderWith({ 'folder/a.txt': word, 'notes.asar': word });
  const outside = folderWith({ 'b.txt': word });
  execFileSync('mkfifo', [join(root, 'pipe')]);
  symlinkSync(root, join(root, 'folder/up'));
  symlinkSync('self', join(root, 'self'));
  symlinkSync('gone', join(root, 'broken'));
  symlinkSync(outside, join(root, 'link'));
  writeFileSync(Buffer.concat([Buffer.from(`${root}/bad`), Buffer.of(0xff)]), word);

  const plain = await search(root, { text: 'needle' });
  expect(plain.paths).toEqual(['bad\udcff', 'folder/a.txt', 'notes.asar']);
  expect(plain.skipped).toEqual({ pipe: 'it is a named pipe, not a file' });

  const following = await search(root, { text: 'needle', followLinks: true });
  expect(following.paths).toEqual(['bad\udcff', 'folder/a.txt', 'link/b.txt', 'notes.asar']);
  expect(following.skipped).toEqual({
    pipe: 'it is a named pipe, not a file',
    'folder/up': 'it is a link back to a folder above it',
    self: 'its links form a loop',
    broken: 'it is a link to something that does not exist',
  });
});

test('a file that vanishes is listed as skipped, and progress still ends equal', async () => {
  const root = folderWith({ 'a.txt': word, 'b.txt': word });
  const { job, finished } = await startSearch(
    root,
    { text: 'needle', roots: [join(root, 'a.txt'), join(root, 'b.txt')] },
    { threads: 4 },
  );
  job.pause();
  rmSync(join(root, 'a.txt'));
  job.resume();
  expect(await finished()).toMatchObject({
    paths: ['b.txt'],
    skipped: { 'a.txt': 'it does not exist' },
    progress: { bytesDone: 7, bytesTotal: 7, filesDone: 2, filesTotal: 2 },
  });
});

test('writes nothing in the searched folder', async () => {
  const root = folderWith(tree);
  const state = () =>
    ['', ...readdirSync(root, { recursive: true })].map((name) => [name, statSync(join(root, name)).ctimeMs]);
  const before = state();
  await search(root, { text: 'needle' });
  expect(state()).toEqual(before);
});
