import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { prepareSearch } from '@main/find/search';
import { Job } from '@main/jobs/job';
import { defaultQuery } from '@shared/find/default-query';
import { encode } from '@workers/text/codec';
import { shell } from '../../../support/archives';
import { docxOf, pdfOf, zipOf } from '../../../support/documents';
import { search, startSearch } from '../../../support/search';
import { folderWith } from '../../../support/unit';

test('searches every kind of archive, nested, with the documents in them', async () => {
  const root = folderWith({
    'in/a.txt': encode('первая строка\r\nвторой сурок\r\n', 'windows-1251'),
    'in/b.docx': docxOf('Сурок'),
    'out/': '',
  });
  shell(
    root,
    `cd in; zip -q ../out/a.zip *; 7zz a ../out/a.7z * >/dev/null; tar cf ../out/a.tar *
     for kind in gz bz2 xz zst; do tar caf ../out/a.tar.$kind *; done
     gzip -c a.txt >../out/a.txt.gz; xz -c b.docx >../out/b.docx.xz
     cd ../out; tar czf ../mid.tgz a.7z; zip -qj nested.dat ../mid.tgz`,
  );
  const { hits, skipped, progress } = await search(join(root, 'out'), { text: 'сурок' });
  const archives = [
    'a.7z',
    'a.tar',
    'a.tar.bz2',
    'a.tar.gz',
    'a.tar.xz',
    'a.tar.zst',
    'a.zip',
    'nested.dat/mid.tgz/a.7z',
  ];
  const expected = [
    ...[...archives, 'a.txt.gz'].map((name) => `${name}/a.txt:2:второй сурок`),
    ...[...archives, 'b.docx.xz'].map((name) => `${name}/b.docx:1:Сурок`),
  ];
  expect(hits.map(({ path, line, text }) => `${path}:${line}:${text}`).toSorted()).toEqual(
    expected.toSorted(),
  );
  expect(skipped).toEqual({});
  expect(progress).toMatchObject({ filesDone: 10, bytesDone: progress.bytesTotal });
});

test('a file in an archive gives the same hits as on disk, in every mode and across parts', async () => {
  const piece = fc.constantFrom(
    'marmot',
    'Bär',
    ' ',
    '\n',
    '\r\n',
    'x'.repeat(900),
    'y\n'.repeat(20_000),
    'z'.repeat(30_000),
  );
  const file = fc.tuple(
    fc.array(piece, { maxLength: 60, size: 'max' }),
    fc.constantFrom('utf-8', 'utf-16le', 'binary'),
  );
  const contents = fc
    .sample(file, { seed: 9, numRuns: 24 })
    .map(([pieces, kind]) =>
      kind === 'binary'
        ? Buffer.from(`\0\0\0\0${pieces.join('')}`)
        : encode(`\ufeff${pieces.join('')}`, kind),
    );
  const files = Object.fromEntries(contents.entries());
  const [loose, packed] = [folderWith(files), folderWith({ zip: zipOf(files) })];
  const tuning = { chunkBytes: 4096, partBytes: 32_768, windowBytes: 16_384 };
  for (const query of [
    { text: 'marmot' },
    { text: 'bär marmot', mode: 'all' },
    { text: 'marmotbär', mode: 'none' },
  ] as const) {
    const { hits } = await search(loose, query, { tuning });
    expect(hits.length).toBeGreaterThan(5);
    expect((await search(packed, query, { tuning })).hits).toEqual(
      hits.map((hit) => ({ ...hit, path: `zip/${hit.path}` })),
    );
  }
});

test('masks and the hidden switch select inside archives too', async () => {
  const inner = zipOf({ 'c.txt': 'marmot', 'd.md': 'marmot' });
  const root = folderWith({
    'a.zip': zipOf({ 'a.txt': 'marmot', 'b.md': 'marmot', '.git/e.txt': 'marmot', 'in.zip': inner }),
    'not-really.zip': 'marmot',
  });
  const paths = async (query) => (await search(root, { text: 'marmot', ...query })).paths;
  expect(await paths({ mask: '*.txt', hidden: false })).toEqual(['a.zip/a.txt', 'a.zip/in.zip/c.txt']);
  expect(await paths({ mask: 'a.zip | *.md .git/' })).toEqual(['a.zip/a.txt', 'a.zip/in.zip/c.txt']);
  expect(await paths({ mask: '*.txt | *.zip' })).toEqual([]);
});

test('reports locked, cut and too deeply nested archives, and keeps what it could read', async () => {
  const long = Buffer.from(`marmot\n${randomBytes(500_000).toString('hex')}`);
  let deep = zipOf({ 'a.txt': 'marmot' });
  for (let level = 0; level < 8; level++) deep = zipOf({ z: deep });
  const root = folderWith({
    'cut.gz': gzipSync(long).subarray(0, -99),
    'deep.zip': deep,
    a: 'marmot',
    b: 'marmot',
  });
  shell(root, 'zip -qm -P secret half.zip a; zip -qm half.zip b');
  const { paths, skipped } = await search(root, { text: 'marmot' });
  expect(paths).toEqual(['cut.gz/cut', 'half.zip/b']);
  expect(skipped).toEqual({
    'cut.gz/cut': expect.stringContaining('damaged'),
    [`deep.zip${'/z'.repeat(8)}`]: 'it is nested in more than 8 archives',
    'half.zip/a': expect.stringContaining('password'),
  });
});

test('a runaway expression costs one entry', async () => {
  const root = folderWith({ 'a.zip': zipOf({ 'slow.txt': `${'a'.repeat(40)}!`, 'fine.pdf': pdfOf('aaa') }) });
  const { paths, skipped } = await search(root, { text: '(a+)+$', regex: true });
  expect(paths).toEqual(['a.zip/fine.pdf']);
  expect(skipped).toEqual({ 'a.zip/slow.txt': expect.stringContaining('given up') });
});

test('shows progress within an archive, pauses there, and cancels', async () => {
  // Gzip files can be joined, which makes two gigabytes quickly.
  const member = gzipSync(`marmot\n${'filler\n'.repeat(1_000_000)}`);
  const root = folderWith({ 'log.gz': Buffer.concat(Array.from({ length: 300 }, () => member)) });
  const { job, hits, finished } = await startSearch(root, { text: 'marmot' });
  await vi.waitUntil(() => hits.length > 0, { timeout: 60_000, interval: 5 });
  job.pause();
  // The step under way still arrives; after that, nothing may. A second search is the clock: it gets several steps
  // further than this one had come, and this one would keep pace with it if it were running.
  async function letAnotherPass() {
    const other = await startSearch(root, { text: 'marmot' });
    await vi.waitUntil(() => other.hits.length > hits.length + 20, { timeout: 60_000, interval: 5 });
    other.job.cancel();
    await other.finished();
  }
  await letAnotherPass();
  const [count, progress] = [hits.length, job.progress.read()];
  await letAnotherPass();
  expect([job.status, hits.length, job.progress.read()]).toEqual(['paused', count, progress]);
  const { bytesDone, bytesTotal } = job.progress.read();
  expect(bytesDone).toBeGreaterThan(0);
  expect(bytesDone).toBeLessThan(bytesTotal);
  job.resume();
  await vi.waitUntil(() => hits.length > count, { timeout: 60_000, interval: 5 });
  job.cancel();
  expect(await finished()).toMatchObject({ status: 'cancelled', skipped: {} });
  expect(hits.length).toBeLessThan(300);
});

test('can be cancelled while nobody takes its hits', async () => {
  const roots = [folderWith({ 'a.zip': zipOf({ 'a.txt': 'marmot' }) })];
  const run = await prepareSearch({ ...defaultQuery, text: 'marmot', roots }, () => {
    setImmediate(() => job.cancel());
    return new Promise(() => {});
  });
  const job = new Job(1, { kind: 'search', title: 'Test', run });
  job.start();
  expect((await job.ended()).status).toBe('cancelled');
});
