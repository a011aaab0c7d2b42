import { readFileSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  docxOf,
  docxOfXml,
  pdfOf,
  pdfOfStreams,
  wordParagraph,
  xlsxOf,
  zipOf,
} from '../../../support/documents';
import { compoundOf, docOf } from '../../../support/old-office';
import { search } from '../../../support/search';
import { folderWith, twindeck } from '../../../support/unit';

const placed = ({ hits }) => hits.map(({ path, place, marked }) => `${path}: ${place}: ${marked}`);

test('finds a word split over runs or only in a footnote, whatever the file is called', async () => {
  const root = folderWith({
    'split.docx': docxOfXml(wordParagraph('A mar', 'mot')),
    'note.txt': docxOfXml(wordParagraph('None'), {
      footnotes: `<w:footnote>${wordParagraph('Marmot')}</w:footnote>`,
    }),
    'pdf.zip': pdfOf('none', 'marmot'),
    'late.pdf': Buffer.concat([Buffer.from('junk\n'), pdfOf('marmot')]),
    'rtf.doc': String.raw`{\rtf1 mar{\b mot}}`,
    'text.docx': 'marmot',
    'old.doc': docOf('marmot\r'),
  });
  const found = await search(root, { text: 'marmot' });
  expect(placed(found)).toEqual([
    'late.pdf: page 1: marmot',
    'note.txt: footnote 1: Marmot',
    'old.doc: paragraph 1: marmot',
    'pdf.zip: page 2: marmot',
    'rtf.doc: page 1: marmot',
    'split.docx: page 1: marmot',
    'text.docx: undefined: marmot',
  ]);
  expect(found.progress).toMatchObject({
    filesDone: 7,
    bytesDone: found.progress.bytesTotal,
    totalIsFinal: true,
  });
  expect((await search(root, { text: 'marmot', documents: false })).paths).toEqual(['old.doc', 'text.docx']);
  expect((await search(root, { text: 'wordprocessingml' })).paths).toEqual([]);
});

test('lists what it cannot read, with the reason', async () => {
  const whole = docxOf('marmot');
  const flipped = Buffer.from(whole);
  flipped[whole.indexOf('word/document.xml') + 40] ^= 0xff;
  const root = folderWith({
    'cut.docx': whole.subarray(0, -30),
    'flipped.docx': flipped,
    'broken.pdf': '%PDF-1.7\nnothing',
    'noise.xlsx': Buffer.from([1, 0, 0, 0, 2]),
    '~$lock.docx': Buffer.from([1, 0, 0, 0, 2]),
    'locked.xlsx': compoundOf({ EncryptedPackage: Buffer.alloc(8) }),
    'locked.doc': docOf('marmot\r', { flags: 0x100 }),
    'scan.pdf': pdfOfStreams(['q 9 0 0 9 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q']),
    'good.docx': whole,
    'half.xlsx': xlsxOf({ A: [['marmot']], B: [] }, { 'xl/worksheets/sheet2.xml': '<cut' }),
  });
  const { skipped, paths } = await search(root, { text: 'marmot' });
  expect(paths).toEqual(['good.docx', 'half.xlsx']);
  const damaged = expect.stringMatching(/^it is damaged/);
  expect(skipped).toEqual({
    'cut.docx': damaged,
    'flipped.docx': damaged,
    'broken.pdf': damaged,
    'noise.xlsx': damaged,
    'half.xlsx': expect.stringContaining('only part of it was searched'),
    'locked.doc': 'it is protected by a password',
    'locked.xlsx': 'it is protected by a password',
    'scan.pdf': expect.stringContaining('image-only'),
  });
});

describe('with a cache', () => {
  function cached(files, limitMb = 500) {
    const root = folderWith(files);
    const folder = join(folderWith(), 'extracted-text');
    const options = { cache: { folder, limitMb: () => limitMb } };
    const entries = () => readdirSync(folder).map((name) => join(folder, name));
    // No reader can answer in no time, so what this finds came from the cache.
    const cacheOnly = { ...options, readerSilenceMs: 0 };
    return { root, folder, options, cacheOnly, entries };
  }

  test('matches across wraps, hyphens and pages, in either reading of a number, in every mode', async () => {
    const wrapped =
      'The committee of the well-\nknown society met in the Czech\nRepublic for an extra-\nordinary and very';
    const { root, options, cacheOnly } = cached({
      'a.pdf': pdfOf(wrapped, 'long session.'),
      'b.xlsx': xlsxOf({ S: [['Straße', [1234.5, '#,##0.00']], ['committee']] }),
    });
    await search(root, { text: 'x' }, options);
    const find = async (text: string, query = {}) =>
      placed(await search(root, { text, ...query }, cacheOnly));
    for (const text of ['Czech Republic', 'well-known', 'extraordinary', 'very long', 'y long session'])
      expect(await find(text)).toEqual([`a.pdf: page 1: ${text}`]);
    expect(await find(String.raw`czech\s\w+`, { regex: true })).toEqual(['a.pdf: page 1: Czech Republic']);
    for (const text of ['1,234.50', '1234.5'])
      expect(await find(text)).toEqual([`b.xlsx: sheet S, cell B1: ${text}`]);
    expect(await find('strasse', { wholeWord: true })).toEqual(['b.xlsx: sheet S, cell A1: Straße']);
    expect(await find('Committee', { caseSensitive: true })).toEqual([]);
    expect(await find('committee session', { mode: 'all' })).toEqual([
      'a.pdf: page 1: committee',
      'a.pdf: page 2: session',
    ]);
    expect(await find('session', { mode: 'none' })).toEqual(['b.xlsx: undefined: undefined']);
  });

  test('a changed file gives no stale hits, even with its size and date put back', async () => {
    const [before, after] = ['marmot', 'badger'].map((word) => `{\\rtf1 ${word}}`);
    const { root, folder, options, cacheOnly, entries } = cached({ 'a.rtf': before });
    const path = join(root, 'a.rtf');
    utimesSync(path, 1e9, 1e9);
    await search(root, { text: 'marmot' }, options);
    expect((await search(root, { text: 'marmot' }, cacheOnly)).paths).toEqual(['a.rtf']);
    if (process.platform !== 'win32')
      expect([folder, ...entries()].map((each) => statSync(each).mode & 0o777)).toEqual([0o700, 0o600]);

    writeFileSync(path, after);
    utimesSync(path, 1e9, 1e9);
    expect((await search(root, { text: 'marmot' }, options)).paths).toEqual([]);

    const [entry] = entries();
    writeFileSync(entry, readFileSync(entry, 'latin1').replace('badger', 'marmot'), 'latin1');
    expect((await search(root, { text: 'badger' }, options)).paths).toEqual(['a.rtf']);
  });

  test('stays within its limit, is not searched itself, and may be unwritable', async () => {
    const files = Object.fromEntries(
      [1, 2, 3, 4].map((name) => [`${name}.docx`, docxOf('marmot '.repeat(60_000))]),
    );
    const { root, folder, options, entries } = cached(files, 1);
    const both = { text: 'marmot', roots: [root, join(folder, '..')] };
    for (const _ of [1, 2]) expect((await search(root, both, options)).paths).toEqual(Object.keys(files));
    expect(entries()).toHaveLength(2);

    const blocked = await search(
      root,
      { text: 'marmot' },
      { cache: { folder: join(root, '1.docx', 'cache'), limitMb: () => 1 } },
    );
    expect(blocked.paths).toHaveLength(4);
    expect(blocked.skipped).toEqual({ '1.docx/cache': expect.stringContaining('cannot be kept') });
  });
});

test('reads a Japanese PDF whose font is not embedded, across its wrap', async () => {
  const descriptor = '<< /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >>';
  const font = `<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /FontDescriptor ${descriptor} /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>] >>`;
  const root = folderWith({
    'a.pdf': pdfOfStreams(['BT /F1 11 Tf 14 TL 60 790 Td <93fa967b> Tj T* <8cea> Tj ET'], { font }),
  });
  expect(placed(await search(root, { text: '日本語' }))).toEqual(['a.pdf: page 1: 日本語']);
});

test('reads comments and form fields in a PDF', async () => {
  const pageEntries =
    '/Annots [<< /Subtype /Text /Rect [0 0 9 9] /Contents (marmot?) >> << /Subtype /Widget /FT /Tx /T (a) /Rect [0 0 9 9] /V (Marmot) >>]';
  expect(
    placed(
      await search(folderWith({ 'a.pdf': pdfOfStreams([''], { pageEntries }) }), { text: 'marmot' }),
    ).toSorted(),
  ).toEqual(['a.pdf: page 1, comment: marmot', 'a.pdf: page 1, form field: Marmot']);
});

/** Each form draws the next one 30 times: years of work in a few kilobytes. */
function endlessPdf() {
  const extras = Array.from({ length: 12 }, (_, level) => {
    const content = level < 11 ? '/X Do '.repeat(30) : 'BT /F1 9 Tf (x) Tj ET';
    const resources = `/Font << /F1 3 0 R >> /XObject << /X ${7 + level} 0 R >>`;
    return `<< /Subtype /Form /BBox [0 0 9 9] /Resources << ${resources} >> /Length ${content.length} >>\nstream\n${content}\nendstream`;
  });
  return pdfOfStreams(['/X Do'], { resources: '/XObject << /X 6 0 R >>', extras });
}

test('a parser that hangs costs that one file, even inside an archive', async () => {
  const endless = endlessPdf();
  const inner = zipOf({ 'b.txt': 'marmot', 'hang.pdf': endless, 'c.docx': docxOf('marmot') });
  const root = folderWith({
    'hang.pdf': endless,
    'a.zip': zipOf({ 'a.txt': 'marmot', 'in.zip': inner, 'd.txt': 'marmot' }),
  });
  const { hits, skipped, progress } = await search(
    root,
    { text: 'marmot' },
    { readerSilenceMs: 5000, threads: 2 },
  );
  expect(hits.map(({ path }) => path)).toEqual([
    'a.zip/a.txt',
    'a.zip/d.txt',
    'a.zip/in.zip/b.txt',
    'a.zip/in.zip/c.docx',
  ]);
  const reason = 'it took more than 5 s';
  expect(skipped).toEqual({ 'hang.pdf': reason, 'a.zip/in.zip/hang.pdf': reason });
  expect(progress.bytesDone).toBe(progress.bytesTotal);
});

test('the command line prints places and entries, and keeps no text when the cache is off', async () => {
  const cwd = folderWith({
    'a/c.zip': zipOf({ 'd/e.pdf': pdfOf('one', 'a marmot'), 'f.txt': 'marmot', 'g.pdf': '%PDF-1.4' }),
  });
  const home = folderWith({ 'text-cache.json': '{"version":1,"data":{"limitMb":0}}' });
  const find = (...args: string[]) =>
    twindeck(['find', 'marmot', 'a', ...args], { cwd, env: { TWINDECK_HOME: home } });
  const objects = (await find('--json')).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(objects.filter(({ type }) => type === 'match')).toEqual([
    { type: 'match', path: 'a/c.zip', inside: ['d/e.pdf'], place: 'page 2', line: 2, text: 'a marmot' },
    { type: 'match', path: 'a/c.zip', inside: ['f.txt'], line: 1, text: 'marmot' },
  ]);
  expect(objects).toContainEqual({
    type: 'skipped',
    path: 'a/c.zip',
    inside: ['g.pdf'],
    reason: expect.stringContaining('damaged'),
  });
  expect(objects.at(-1)).toMatchObject({ type: 'summary', files: 1, matchedFiles: 1, matchedLines: 2 });
  expect((await find()).stdout).toBe('a/c.zip/d/e.pdf:2:[page 2] a marmot\na/c.zip/f.txt:1:marmot\n');
  expect((await find('-l')).stdout).toBe('a/c.zip\n');
  expect((await find('--no-documents')).stdout).toBe('a/c.zip/f.txt:1:marmot\n');
  expect(await find('--no-archives')).toMatchObject({ status: 1, stdout: '', stderr: '' });
  expect(readdirSync(home)).toEqual(['text-cache.json']);
});

const samples = process.env.TWINDECK_SAMPLES;

test.skipIf(!samples)('real documents give their expected results', async () => {
  const root = join(samples ?? '', 'documents');
  const options = { cache: { folder: folderWith(), limitMb: () => 500 } };
  const expected = {
    tachyon: ['comments.docx: comment 1: tachyon', 'footnotes.docx: footnote 1: tachyon'],
    'Datum plane': ['text-box.docx: text box: Datum plane'],
    Test: ['strict-format.docx: page 1: Test'],
    'byte order mark': ['utf8-bom.docx: page 1: byte order mark'],
    'schemas.openxmlformats': [],
    'Czech Republic': ['multicolumn.pdf: page 3: Czech Republic'],
    'better than ugly': ['google-doc-document.pdf: page 1: better than ugly'],
  };
  for (const [text, hits] of Object.entries(expected)) {
    const found = await search(root, { text, caseSensitive: true }, options);
    expect(placed(found)).toEqual(hits);
    expect(found.skipped).toEqual({ 'libreoffice-writer-password.pdf': expect.stringContaining('password') });
  }
});
