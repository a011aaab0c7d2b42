import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { root } from '../../../../scripts/setup/project.mjs';
import { pdfOf, zipOf } from '../../../support/documents';
import { jpegOf, pngOf, scanOf, scannedPdfOf, tiffOf } from '../../../support/scans';
import { search, startSearch } from '../../../support/search';
import { folderWith, twindeck } from '../../../support/unit';

const sentence = 'The marmot sleeps all winter';
const [scan, other] = [await scanOf(sentence), await scanOf('Nothing else happens')];
const reading = { text: 'marmot', ocr: true, ocrLanguages: 'eng' };
const placed = ({ hits }) => hits.map(({ path, place, text }) => `${path}: ${place}: ${text}`);
const soon = { timeout: 30_000 };

test('reads pictures and scanned pages, also upside down and in an archive', async () => {
  const found = await search(
    folderWith({
      'a.png': pngOf(scan),
      'b.jpg': jpegOf(Buffer.from(scan.toReversed())),
      'c.tif': tiffOf([other, scan]),
      'd.tif': tiffOf([scan], true),
      'e.zip': zipOf({ 'f.pdf': scannedPdfOf('A typed marmot', scan) }),
      'g.png': pngOf(scan).subarray(0, 200),
    }),
    reading,
  );
  expect(placed(found)).toEqual([
    `a.png: picture: ${sentence}`,
    `b.jpg: picture: ${sentence}`,
    `c.tif: page 2: ${sentence}`,
    `d.tif: picture: ${sentence}`,
    'e.zip/f.pdf: page 1: A typed marmot',
    `e.zip/f.pdf: page 2: ${sentence}`,
  ]);
  expect(found.skipped).toEqual({ 'g.png': 'the picture cannot be decoded' });
});

test('counts the scans that it passes over, and keeps their text apart in the cache', async () => {
  const folder = folderWith({
    'a.zip': zipOf({ 'b.png': pngOf(scan) }),
    'mixed.pdf': scannedPdfOf('A typed marmot', scan),
    'typed.pdf': pdfOf('No such animal'),
  });
  const cache = { folder: folderWith(), limitMb: () => 500 };
  async function counts(query) {
    let scans = 0;
    const { hits } = await search(folder, query, { cache, onScans: (count) => (scans += count) });
    return { hits: hits.length, scans };
  }
  expect(await counts({ text: 'marmot' })).toEqual({ hits: 1, scans: 2 });
  expect(await counts(reading)).toEqual({ hits: 3, scans: 0 });
  expect(await counts({ text: 'marmot' })).toEqual({ hits: 1, scans: 2 });
  expect(readdirSync(cache.folder).filter((name) => /^\w{32}$/.test(name))).toHaveLength(4);
});

test('pauses, resumes and cancels between the pages of one scan', async () => {
  const folder = folderWith({ 'long.tif': tiffOf(Array(100).fill(scan)) });
  const { job, finished } = await startSearch(folder, reading);
  const bytesDone = () => job.snapshot().progress.bytesDone;
  await expect.poll(bytesDone, soon).toBeGreaterThan(0);
  job.pause();
  // By the time that another search has read a picture, this one has come to rest.
  const another = () => search(folderWith({ 'a.png': pngOf(scan) }), reading);
  await another();
  const atRest = bytesDone();
  await another();
  expect([job.status, bytesDone()]).toEqual(['paused', atRest]);
  job.resume();
  await expect.poll(bytesDone, soon).toBeGreaterThan(atRest);
  job.cancel();
  expect(await finished()).toMatchObject({ status: 'cancelled', problemCount: 0 });
});

test('the command offers --ocr, and reads an added language once', async () => {
  const cwd = folderWith({ 'a.png': pngOf(await scanOf('Die Bäckerei öffnet früh')) });
  const german = gunzipSync(readFileSync(join(root, 'out/node/deu.traineddata.gz')));
  const env = {
    TWINDECK_HOME: folderWith({
      'languages/own.traineddata': german,
      'languages/bad.traineddata': 'no data',
    }),
  };
  const find = (...args: string[]) => twindeck(['find', 'bäckerei', ...args], { cwd, env });
  const found = { status: 0, stdout: 'a.png:1:[picture] Die Bäckerei öffnet früh\n', stderr: '' };

  expect(await find()).toEqual({
    status: 1,
    stdout: '',
    stderr: 'twindeck: 1 scan or picture was not read. Add --ocr to read it.\n',
  });
  expect(await find('--ocr')).toEqual(found);
  expect((await find('--ocr-language', 'bad')).stderr).toContain('the language "bad" cannot be loaded');
  expect(await find('--ocr-language', 'xyz')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('xyz.traineddata in'),
  });
  expect(await find('--ocr-language', 'own')).toEqual(found);
  // With its data spoilt, only the cache can know the text.
  writeFileSync(join(env.TWINDECK_HOME, 'languages/own.traineddata'), 'no data');
  expect(await find('--ocr-language', 'own')).toEqual(found);
});
