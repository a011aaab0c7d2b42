import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encode } from '@workers/text/codec';
import { zipOf } from '../../../support/documents';
import { compoundOf, docOf, pptOf, word95Of, workbookOf } from '../../../support/old-office';
import { search } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const shown = ({ hits }) => hits.map(({ place, text }) => `${place}: ${text}`);
/** The name says nothing, so the content has to. */
const linesOf = async (content: Buffer, name = 'unnamed') =>
  shown(await search(folderWith({ [name]: content }), { text: '.+', regex: true }));

test('reads a doc as Word shows it, though a workbook is embedded in it', async () => {
  const body = 'That’s it\rSee \x13 HYPERLINK "x" \x14the e\x1emap pho\x1fto\x15\r';
  const doc = docOf(body, { footnotes: 'Below\r' }, { 'ObjectPool/_1/Workbook': Buffer.alloc(9) });
  expect(await linesOf(doc)).toEqual([
    'paragraph 1: That’s it',
    'paragraph 2: See the e-map photo',
    'footnote 1: Below',
  ]);
  expect(
    await linesOf(word95Of(encode('Протокол собрания\rстраница \x13PAGE\x142\x15\r', 'windows-1251'))),
  ).toEqual(['paragraph 1: Протокол собрания', 'paragraph 2: страница 2']);
});

test.each(['biff5', 'biff8', 'xlsb'] as const)(
  'shows the numbers and dates of %s as Excel does',
  async (kind) => {
    const book = workbookOf(kind, [
      ['Scharnier für Tür', [1234.5, '#,##0.00']],
      [[45_360, 'dd.mm.yyyy'], 48_151_623],
    ]);
    // The library writes only ASCII into Excel 5's code page.
    if (kind === 'biff5') book.write('für Tür', book.indexOf('f_r T_r'), 'latin1');
    expect(await linesOf(book)).toEqual([
      'sheet Stock, cell A1: Scharnier für Tür',
      'sheet Stock, cell B1: 1,234.50',
      'sheet Stock, cell A2: 09.03.2024',
      'sheet Stock, cell B2: 48151623',
    ]);
    expect((await search(folderWith({ 'a.zip': zipOf({ book }) }), { text: '2024-03-09' })).paths).toEqual([
      'a.zip/book',
    ]);
  },
);

test('reads a workbook that has no container', async () => {
  expect(await linesOf(workbookOf('biff2', [['hinge']]), 'a.xls')).toEqual(['sheet Sheet1, cell A1: hinge']);
});

test('reads the slides of a ppt, without prompts and deleted slides', async () => {
  const slides = [1, 2].map((number) => ({
    title: `Title ${number}`,
    box: `Дно ${number}`,
    notes: `Say ${number}`,
  }));
  expect(await linesOf(pptOf(slides, { master: 'Harbour', deleted: 'Gone' }))).toEqual([
    ...[1, 2].flatMap((n) => [
      `slide ${n}: Title ${n}`,
      `slide ${n}: Дно ${n}`,
      `slide ${n}, notes: Say ${n}`,
    ]),
    'slide master: Harbour',
  ]);
});

test('lists locked and damaged files, and searches other compound files as bytes', async () => {
  const looped = docOf('marmot\r');
  looped.fill(0, 512, 1024);
  const root = folderWith({
    'locked.doc': docOf('marmot\r', { flags: 0x100 }),
    'locked.xls': compoundOf({ Workbook: Buffer.from('0908040000060500' + '2f000000', 'hex') }),
    'cut.xls': workbookOf('biff8', [['marmot'.repeat(40)]]).subarray(0, 1700),
    'cut.ppt': pptOf([], {}).subarray(0, 1200),
    'looped.doc': looped,
    'Thumbs.db': compoundOf({ Catalog: Buffer.from('marmot') }),
  });
  const { paths, skipped } = await search(root, { text: 'marmot' });
  expect(paths).toEqual(['Thumbs.db']);
  const [locked, damaged] = ['password', 'damaged'].map((word) => expect.stringContaining(word));
  expect(skipped).toEqual({
    'locked.doc': locked,
    'locked.xls': locked,
    'cut.xls': damaged,
    'cut.ppt': damaged,
    'looped.doc': damaged,
  });
});

test('lists the formats that it knows but cannot read, and still searches their bytes', async () => {
  const file = (start: string) => Buffer.from(`${start}\0\0\0\0 marmot`, 'latin1');
  const root = folderWith({
    a: file('!BDN\0\0\0\0SM'),
    'b.zip': zipOf({ 'notes.one': file('\xe4\x52\x5c\x7b\x8c\xd8\xa7\x4d') }),
    c: file('\xffWPC'),
    d: file('\x04\x22\x4d\x18'),
    'e.pub': compoundOf({ Contents: Buffer.from('marmot') }),
    'f.bin': file('other'),
  });
  const { paths, skipped } = await search(root, { text: 'marmot' });
  expect(paths).toHaveLength(6);
  const names = {
    a: 'Outlook',
    'b.zip/notes.one': 'OneNote',
    c: 'WordPerfect',
    d: 'lz4',
    'e.pub': 'Publisher',
  };
  expect(skipped).toEqual(
    Object.fromEntries(Object.entries(names).map(([path, name]) => [path, expect.stringContaining(name)])),
  );
  expect(Object.keys((await search(root, { text: 'marmot', documents: false })).skipped)).toEqual(['d']);
});

const samples = process.env.TWINDECK_SAMPLES;

test.skipIf(!samples).each([
  ['testWORD_features.doc', 'Integer tincidunt pretium', /^paragraph/],
  ['testWORD_features.doc', 'This is hidden text', /^none$/],
  ['testComment.xls', 'Here is a comment', /comment$/],
  ['testEXCEL_headers_footers.xls', 'For Internal Use Only', /header$/],
  ['testEXCEL_big_numbers.xls', '123456789012345', /cell/],
  ['testEXCEL_charts.xlsb', 'February', /cell/],
  ['testComment.ppt', 'Here is some text', /^slide 1/],
  ['testComment.ppt', 'Click to edit', /^none$/],
  ['testPPT_masterText2.ppt', 'added to the master slide', /master/],
])('reads what Office saved in %s: %s', async (name, text, place) => {
  const { hits, skipped } = await search(join(samples ?? '', 'older-formats', name), { text });
  expect(hits[0]?.place ?? 'none').toMatch(place);
  expect(skipped).toEqual({});
});
