import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gather } from '@workers/archives/chunks';
import { readArchive } from '@workers/archives/read';
import { shell, withBytesReplaced } from '../../../support/archives';
import { zipOf } from '../../../support/documents';
import { search } from '../../../support/search';
import { cabOf, isoOf, rarOf, splitRarOf } from '../../../support/stored-archives';
import { folderWith, twindeck } from '../../../support/unit';

const shown = ({ hits }) => hits.map(({ path, line, text }) => `${path}:${line}:${text}`);
const files = { 'A.TXT': 'nothing', 'B.TXT': 'one\na marmot' };

test.each([
  ['rar', rarOf],
  ['cab', cabOf],
  ['iso', isoOf],
])('searches and unpacks a %s, under any name and inside a zip', async (ending, pack) => {
  const cwd = folderWith({
    unnamed: pack(files),
    'a.zip': zipOf({ [`b.${ending}`]: pack(files) }),
    'out/.keep': '',
  });
  const found = await search(cwd, { text: 'marmot' });
  expect(shown(found)).toEqual([`a.zip/b.${ending}/B.TXT:2:a marmot`, 'unnamed/B.TXT:2:a marmot']);
  expect(found.skipped).toEqual({});
  expect(await twindeck(['copy', 'unnamed/B.TXT', 'out'], { cwd })).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, 'out/B.TXT'), 'utf8')).toBe(files['B.TXT']);
});

test('lists damaged ones, and searches what comes before the damage', async () => {
  const root = folderWith({
    'cut.rar': rarOf({ ...files, 'C.TXT': 'x'.repeat(500) }).subarray(0, -300),
    'header.rar': withBytesReplaced(rarOf(files), 'B.TXT', 'X.TXT'),
    'wrong.cab': cabOf(files, 1),
    'cut.iso': isoOf(files).subarray(0, 36_000),
  });
  const { paths, skipped } = await search(root, { text: 'marmot' });
  expect(paths).toContain('cut.rar/B.TXT');
  expect(new Set(Object.keys(skipped).map((path) => path.split('/')[0]))).toEqual(
    new Set(['cut.rar', 'header.rar', 'wrong.cab', 'cut.iso']),
  );
});

const noisy = `${createHash('shake256', { outputLength: 150_000 }).digest('base64')}\na marmot`;

function splitRar(names: string[]) {
  const volumes = splitRarOf('b.txt', noisy, names[0].includes('part'));
  return folderWith(Object.fromEntries(names.map((name, index) => [name, volumes[index]])));
}

function packed(script: string) {
  const folder = folderWith({ 'b.txt': noisy });
  shell(folder, `${script}; rm b.txt`);
  return folder;
}

test.each([
  ['a.part1.rar', 'a.part2.rar', () => splitRar(['a.part1.rar', 'a.part2.rar'])],
  ['a.rar', 'a.r00', () => splitRar(['a.rar', 'a.r00'])],
  ['a.7z.001', 'a.7z.003', () => packed('7zz a -v64k a.7z b.txt')],
  ['a.zip.001', 'a.zip.003', () => packed('7zz a -v64k a.zip b.txt')],
  ['a.z01', 'a.zip', () => packed('zip -q -s 64k a.zip b.txt')],
])('reads the set of %s once, from any volume, and tells when one is missing', async (first, last, make) => {
  const cwd = make();
  const found = await search(cwd, { text: 'marmot' });
  expect(shown(found)).toEqual([`${first}/b.txt:2:a marmot`]);
  expect(found.skipped).toEqual({});
  expect((await search(cwd, { text: 'marmot', mask: '*.txt' })).paths).toEqual([`${first}/b.txt`]);
  const out = folderWith();
  expect(await twindeck(['copy', `${last}/b.txt`, out], { cwd })).toMatchObject({ status: 0 });
  expect(readFileSync(join(out, 'b.txt'), 'utf8')).toBe(noisy);
  rmSync(join(cwd, last));
  expect((await search(cwd, { text: 'marmot' })).skipped).not.toEqual({});
});

test('searches a later volume that is asked for alone, and numbered archives each by itself', async () => {
  const root = splitRar(['a.part1.rar', 'a.part2.rar']);
  const alone = await search(root, { text: 'marmot', roots: [join(root, 'a.part2.rar')] });
  expect(alone.paths).toEqual(['a.part2.rar/b.txt']);
  const backups = folderWith({ 'a.001': zipOf(files), 'a.002': zipOf(files) });
  expect((await search(backups, { text: 'marmot' })).paths).toEqual(['a.001/B.TXT', 'a.002/B.TXT']);
});

const samples = process.env.TWINDECK_SAMPLES;

async function sizesIn(name: string, password?: string) {
  const sizes: Record<string, number | undefined> = {};
  for await (const entry of readArchive(join(samples ?? '', 'older-formats', name), { password }))
    if (entry.kind === 'file') sizes[entry.path] = (await gather(entry.content(), Infinity))?.length;
  return sizes;
}

test.skipIf(!samples)('unpacks what RAR packed', async () => {
  const both = { 'stest1.txt': 2048, 'stest2.txt': 2048 };
  expect(await sizesIn('rar3-solid.rar')).toEqual(both);
  expect(await sizesIn('rar5-solid.rar')).toEqual(both);
  expect(await sizesIn('rar5-psw.rar', 'password')).toEqual(both);
  for (const password of [undefined, 'wrong'])
    await expect(sizesIn('rar5-psw.rar', password)).rejects.toMatchObject({ code: 'needs-password' });
  expect(await sizesIn('unicode.rar')).toHaveProperty(['уииоотивл.txt']);
  expect(await sizesIn('rar5-vols.part2.rar')).toEqual({
    'vols/bigfile.txt': 205_000,
    'vols/smallfile.txt': 2050,
  });
});
