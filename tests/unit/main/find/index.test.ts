import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { describeIndex, homeOf, indexAt } from '@main/find/index/catalogue';
import { encode } from '@workers/text/codec';
import { mountDisk } from '../../../support/disks';
import { docxOf, zipOf } from '../../../support/documents';
import { answerOf, index, ownIndexes, startIndexing } from '../../../support/indexes';
import { folderWith, twindeck } from '../../../support/unit';

const filler = 'Nothing of note happens on this line.\n'.repeat(300);
const tree = () =>
  folderWith({
    'a/note.txt': 'the marmot sleeps\n',
    'a/other.txt': filler,
    'b/old.txt': encode('Сегодня в городе ничего не произошло.\n'.repeat(300), 'windows-1251'),
    'b/letter.docx': docxOf('Herr Müller'),
    'b/packed.zip': zipOf({ 'inner.txt': `a badger\n${filler}` }),
    'b/program.bin': Buffer.concat([Buffer.of(0, 1, 2, 0xd8, 0xd8), Buffer.from(filler)]),
  });
const marmot = { text: 'marmot' };

test('only the files that may match are read, from the folder, from below it and from above it', async () => {
  ownIndexes();
  const root = tree();
  await index(root);
  const sizeOf = (name) => statSync(`${root}/${name}`).size;
  expect(await answerOf(root, marmot)).toMatchObject({ paths: ['a/note.txt'], bytesRead: 18 });
  expect(await answerOf(`${root}/a`, { text: 'mar(mot|ten)s?', regex: true })).toMatchObject({
    paths: ['note.txt'],
  });
  expect(await answerOf(root, { text: 'muller', ignoreAccents: true })).toMatchObject({
    paths: ['b/letter.docx'],
    bytesRead: 2 * sizeOf('b/letter.docx'),
  });
  expect(await answerOf(root, { text: 'городе', mask: '*.txt' })).toMatchObject({
    paths: ['b/old.txt'],
    bytesRead: sizeOf('b/old.txt'),
  });
  expect(await answerOf(root, { text: 'деревне', mask: '*.txt' })).toMatchObject({ paths: [], bytesRead: 0 });

  const outer = tree();
  await index(`${outer}/b`);
  symlinkSync(outer, `${root}/link`);
  expect(await answerOf(`${root}/link`, marmot)).toMatchObject({
    paths: ['a/note.txt'],
    bytesRead: 18 + filler.length,
  });
});

test('an update takes in new files, and forgets those that have gone', async () => {
  ownIndexes();
  const root = tree();
  await index(root);
  rmSync(`${root}/b`, { recursive: true });
  writeFileSync(`${root}/new.txt`, filler);
  expect((await answerOf(root, marmot)).bytesRead).toBe(18 + filler.length);
  await index(root);
  expect((await answerOf(root, marmot)).bytesRead).toBe(18);
  expect(describeIndex(indexAt(root)).state.fileCount).toBe(3);
  expect(readdirSync(homeOf(root))).toHaveLength(3);
});

const shardOf = (root) => indexAt(root).list.shards[0].path;
const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'latin1')), 'latin1');

test.each([
  [
    'a changed bit',
    (root) =>
      edit(
        shardOf(root),
        (text) => text.slice(0, -1) + String.fromCharCode(text.charCodeAt(text.length - 1) ^ 1),
      ),
  ],
  ['a lost shard', (root) => rmSync(shardOf(root))],
  ['no list', (root) => rmSync(`${homeOf(root)}/shards.json`)],
  [
    'all files cut short',
    (root) =>
      readdirSync(homeOf(root)).forEach((name) =>
        edit(`${homeOf(root)}/${name}`, (text) => text.slice(0, 9)),
      ),
  ],
  [
    'another version',
    (root) =>
      edit(`${homeOf(root)}/shards.json`, (text) => {
        const json = text.split('\n')[1].replace('"version":"1', '"version":"0');
        return `${crc32(json)}\n${json}`;
      }),
  ],
])('an index with %s gives the right answer, and is rebuilt', async (_, damage) => {
  const env = { TWINDECK_HOME: dirname(dirname(ownIndexes())) };
  const root = folderWith({ 'note.txt': 'the marmot sleeps\n', 'other.txt': filler });
  await twindeck(['index', 'add', root], { env });
  damage(root);
  expect(await twindeck(['find', 'marmot'], { cwd: root, env })).toEqual({
    status: 0,
    stdout: 'note.txt:1:the marmot sleeps\n',
    stderr: `twindeck: The index of ${root} is damaged or out of date, and is being rebuilt.\n`,
  });
  expect((await answerOf(root, marmot)).bytesRead).toBe(18);
  expect(readdirSync(homeOf(root))).toHaveLength(3);
});

test('on exFAT, where an edit can keep the stamp, every file is still read', async (context) => {
  ownIndexes();
  const root = mountDisk(context, 'exfat');
  const write = (text) => (writeFileSync(`${root}/a.txt`, text), utimesSync(`${root}/a.txt`, 1e9, 1e9));
  write('a badger');
  expect((await index(root)).notes).toEqual([expect.stringContaining('Every search still reads 1 file')]);
  write('a marmot');
  expect((await answerOf(root, marmot)).paths).toEqual(['a.txt']);
});

test('a file whose permissions have changed is opened again', async () => {
  ownIndexes();
  const root = tree();
  await index(root);
  execFileSync('chmod', ['600', `${root}/a/other.txt`]);
  expect((await answerOf(root, marmot)).bytesRead).toBe(18 + filler.length);
});

test('a build can be paused inside a file, and what it did before a cancel is kept', async () => {
  ownIndexes();
  const root = tree();
  mkdirSync(`${root}/big`);
  for (const name of 'abcd') execFileSync('truncate', ['-s', '1900M', `${root}/big/${name}`]);
  const job = await startIndexing(root);
  await expect.poll(() => job.progress.read().filesTotal).toBe(10);
  job.pause();
  expect(job.status).toBe('paused');
  job.cancel();
  expect((await job.ended()).status).toBe('cancelled');
  expect(describeIndex(indexAt(root)).state.fileCount).toBeLessThan(10);
  rmSync(`${root}/big`, { recursive: true });
  expect((await answerOf(root, marmot)).paths).toEqual(['a/note.txt']);
});

test('twindeck index adds, lists, updates and removes, for its owner alone', async () => {
  const root = tree();
  const env = { TWINDECK_HOME: `${root}/.home` };
  const run = (...args) => twindeck(args, { cwd: root, env });
  const summary = async (...args) =>
    JSON.parse((await run('find', '--json', ...args)).stdout.trim().split('\n').at(-1));
  expect(await run('index', 'add', 'a/note.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a folder'),
  });
  expect(await run('index', 'update', 'a')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no index'),
  });
  expect(await run('index', 'add', '.')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`${root}: 6 files`),
  });
  expect(execFileSync('find', [`${root}/.home/cache/indexes`, '-perm', '/077'], { encoding: 'utf8' })).toBe(
    '',
  );
  expect(JSON.parse((await run('index', 'list', '--json')).stdout)).toMatchObject({
    folder: root,
    fileCount: 6,
  });

  const [indexed, scanned] = [await summary('marmot'), await summary('marmot', '--no-index')];
  expect(indexed).toEqual({ ...scanned, bytesRead: 18, elapsedMs: expect.any(Number) });
  expect(scanned.bytesRead).toBeGreaterThanOrEqual(scanned.bytesTotal);
  expect((await run('index', 'update')).status).toBe(0);
  expect((await run('index', 'remove', '.')).status).toBe(0);
  expect(await run('index', 'list')).toEqual({ status: 0, stdout: '', stderr: '' });
});
