import { expect, test } from 'vitest';
import { maxMarkupBytes } from '@shared/documents/limits';
import { encode } from '@workers/text/codec';
import { zipOf } from '../../../support/documents';
import { search } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const found = async (files, query) =>
  (await search(folderWith(files), query)).hits.map(({ line, text }) => `${line}: ${text}`);

const page = [
  '<title>Caf&eacute;</title><script>x = "caf&eacute;"</script>',
  '<p class="café">Our caf&#233; is</p>',
  '<p>Open',
  '   <b>every</b>&nbsp;morning, the',
  'caf&eacute; says</p><p>so</p>',
].join('\r\n');

test('finds what a page shows at the line where it starts, and reports a line once', async () => {
  const files = { 'a.html': page };
  const sentence = 'Open every morning, the café says';
  expect(await found(files, { text: 'café' })).toEqual([
    '1: Café',
    '2: <p class="café">Our caf&#233; is</p>',
    `5: ${sentence}`,
  ]);
  expect(await found(files, { text: 'open every morning' })).toEqual([`3: ${sentence}`]);
  expect(await found(files, { text: 'every' })).toEqual(['4:    <b>every</b>&nbsp;morning, the']);
  expect(await found(files, { text: 'says so' })).toEqual([]);
  expect(await found(files, { text: 'open every', documents: false })).toEqual([]);
});

test('counts what is shown in every mode', async () => {
  const root = folderWith({ 'a.html': page });
  expect(
    (await search(root, { text: 'script "open every"', mode: 'all' })).hits.map(({ line }) => line),
  ).toEqual([1, 3]);
  expect((await search(root, { text: 'badger "open every"', mode: 'all' })).paths).toEqual([]);
  expect((await search(root, { text: 'open every', mode: 'none' })).paths).toEqual([]);
});

test.each(['utf-8', 'utf-16le', 'windows-1252'] as const)(
  'places a hit far down a page in %s, also in an archive',
  async (encoding) => {
    const before = `${encoding === 'utf-16le' ? '\uFEFF' : ''}${'<p>Grüße aus Köln</p>\n'.repeat(30_000)}`;
    const bytes = encode(`${before}<p>mar<i>mot</i></p>`, encoding);
    const { hits } = await search(folderWith({ 'a.htm': bytes, 'b.zip': zipOf({ 'c.html': bytes }) }), {
      text: 'marmot',
    });
    const hit = { line: 30_001, offset: encode(before, encoding).length, marked: ['marmot'] };
    expect(hits).toMatchObject([hit, hit]);
  },
);

test('reads the escapes of JSON, and the cells of a notebook', async () => {
  const json = String.raw`{"city": "M\u00e1laga \ud83d\ude00", "path": "C:\\new"}`;
  expect(await found({ 'a.json': `\n${json}` }, { text: 'málaga 😀' })).toEqual([
    String.raw`2: {"city": "Málaga 😀", "path": "C:\new"}`,
  ]);
  expect(await found({ 'a.json': json }, { text: 'u00e1' })).toEqual([`1: ${json}`]);
  const notebook = JSON.stringify({ cells: [{ source: ['import rain\n', 'station = "pier"'] }] }, null, 1);
  expect(await found({ 'a.ipynb': notebook }, { text: 'station = "pier"' })).toEqual(['6: station = "pier"']);
  expect(await found({ 'a.ipynb': notebook }, { text: '^import rain$', regex: true })).toEqual([
    '5: import rain',
  ]);
});

test('searches what a file of many parts shows, and says when it is too large for that', async () => {
  const large = `${'<p>filler</p>\n'.repeat(10_000)}<p>mar<i>mot</i></p>`;
  const files = {
    'large.html': large,
    'huge.json': `"marmot"\n${'          \n'.repeat(maxMarkupBytes / 10)}\n"m\\u0061rmot"`,
  };
  const { hits, skipped } = await search(
    folderWith({ ...files, 'box.zip': zipOf(files) }),
    { text: 'marmot' },
    { tuning: { partBytes: 65_536 } },
  );
  expect(hits.map(({ path, line }) => `${path}:${line}`)).toEqual([
    'box.zip/huge.json:1',
    'box.zip/large.html:10001',
    'huge.json:1',
    'large.html:10001',
  ]);
  const reason = expect.stringContaining('only its source was searched');
  expect(skipped).toEqual({ 'huge.json': reason, 'box.zip/huge.json': reason });
});
