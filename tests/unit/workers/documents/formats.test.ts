import { describe, expect, test } from 'vitest';
import { memorySource } from '@workers/documents/byte-source';
import { extractText } from '@workers/documents/extract';
import { LineCursor } from '@workers/documents/extracted-text';
import { numberFormatter } from '@workers/documents/number-format';
import { formatOf, signatureOf } from '@workers/documents/recognise';
import { encode } from '@workers/text/codec';
import {
  docxOf,
  docxOfXml,
  epubOf,
  openDocumentOf,
  pdfOfStreams,
  pptxOf,
  relationsOf,
  wordParagraph,
  xlsxOf,
} from '../../../support/documents';
import { mailOf, mimePart } from '../../../support/mail';

/** Each line as "place: text". The name says nothing, so the content has to. */
async function linesOf(bytes: Buffer) {
  const source = memorySource(bytes);
  const format = formatOf(signatureOf(bytes, 'unnamed'), source, 'unnamed');
  const { text, places } = await extractText(format, source, () => {});
  const [texts, labels] = [new LineCursor(text), new LineCursor(places)];
  const lines: string[] = [];
  for (let place = ''; texts.next() && labels.next();)
    lines.push(`${(place = labels.text || place)}: ${texts.text}`);
  return lines;
}

const run = (xml: string) => `<w:r>${xml}</w:r>`;
const pagesStated = (count: number) => ({
  'docProps/app.xml': `<Properties><Pages>${count}</Pages></Properties>`,
});

describe('docx', () => {
  test('gives what a reader sees, and where', async () => {
    const box = `<w:txbxContent>${wordParagraph('Boxed')}</w:txbxContent>`;
    const body = [
      wordParagraph('Hel', 'lo R&D 😀'),
      `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${run('<w:t>e</w:t><w:noBreakHyphen/><w:t>mail</w:t><w:tab/><w:t>o&#xFB03;ce&#160;hy&#173;phen</w:t>')}</w:p>`,
      `<w:p><w:del>${run('<w:delText>gone</w:delText>')}</w:del><w:ins>${run('<w:t>added</w:t>')}</w:ins>${run('<w:instrText>PAGEREF</w:instrText>')}${run('<w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t>')}</w:p>`,
      `<w:tbl><w:tr><w:tc>${wordParagraph('left')}</w:tc><w:tc>${wordParagraph('right')}</w:tc></w:tr></w:tbl>`,
      `<w:p>${run('<w:t>be</w:t>')}<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>${run('<w:t>side</w:t>')}</w:p>`,
    ];
    const asides = {
      footnotes: `<w:footnote w:type="separator">${wordParagraph('---')}</w:footnote><w:footnote>${wordParagraph('Below')}</w:footnote>`,
      comments: `<w:comment>${wordParagraph('Why?')}</w:comment>`,
      header: wordParagraph('Top'),
      footer: wordParagraph('Bottom'),
    };
    expect(await linesOf(docxOfXml(body.join(''), asides))).toEqual([
      'page 1: Hello R&D 😀',
      'page 1: e-mail\toffice hyphen',
      'page 1: added',
      'page 1: left',
      'page 1: right',
      'page 1: beside',
      'text box: Boxed',
      'footnote 1: Below',
      'comment 1: Why?',
      'header: Top',
      'footer: Bottom',
    ]);
  });

  test('names pages only when the saved breaks add up', async () => {
    const rendered = '<w:lastRenderedPageBreak/>';
    const splitCell = `<w:tc><w:p>${run(`<w:t>c</w:t>${rendered}<w:t>d</w:t>`)}</w:p></w:tc>`;
    const body = `${wordParagraph('a')}<w:p>${run('<w:br w:type="page"/>')}</w:p><w:p>${run(`${rendered}<w:t>b</w:t>`)}</w:p><w:tbl><w:tr>${splitCell}${splitCell}</w:tr></w:tbl>${wordParagraph('e')}`;
    expect(await linesOf(docxOfXml(body, {}, pagesStated(3)))).toEqual([
      'page 1: a',
      'page 2: b',
      'pages 2–3: cd',
      'pages 2–3: cd',
      'page 3: e',
    ]);
    expect((await linesOf(docxOfXml(body, {}, pagesStated(7)))).at(-1)).toBe('paragraph 5: e');
    expect((await linesOf(docxOf(`${'long '.repeat(2000)}\nend`))).at(-1)).toBe('paragraph 2: end');
  });

  test('a paragraph that opens with a page break is on the new page', async () => {
    const body = `${wordParagraph('a')}<w:p>${run('<w:br w:type="page"/><w:t>b</w:t>')}</w:p>`;
    expect(await linesOf(docxOfXml(body, {}, pagesStated(2)))).toEqual(['page 1: a', 'page 2: b']);
  });

  test('reads UTF-16, and a part of many megabytes', async () => {
    const xml = `\ufeff<document><body>${'<p><r><t>Ünï 😀</t></r></p>'.repeat(45_000)}</body></document>`;
    for (const encoding of ['utf-8', 'utf-16le', 'utf-16be'] as const) {
      const lines = await linesOf(docxOfXml('', {}, { 'word/document.xml': encode(xml, encoding) }));
      expect(lines.filter((line) => line.endsWith(': Ünï 😀'))).toHaveLength(45_000);
    }
  });

  test.each([
    ['cut XML', { 'word/document.xml': '<w:document><w:p>' }, /damaged.*not well-formed/],
    ['deep nesting', { 'word/document.xml': '<a>'.repeat(100_000) }, /nested more than 2000 deep/],
    ['an endless run', { 'word/document.xml': `<t>${'a'.repeat(23_000_000)}</t>` }, /limit of 20 MB/],
    ['pictures alone', { 'word/media/image1.png': 'picture' }, /image-only/],
  ])('refuses %s', async (_, parts, reason) => {
    await expect(linesOf(docxOfXml('', {}, parts))).rejects.toThrow(reason);
  });

  test('expands no entity that the file declares', async () => {
    const xml = '<!DOCTYPE d [<!ENTITY a "boom">]><d><p><r><t>&a; &constructor;</t></r></p></d>';
    const outcome = await linesOf(docxOfXml('', {}, { 'word/document.xml': xml }));
    expect(outcome).toEqual(['page 1: &a; &constructor;']);
  });
});

test('xlsx names sheet and cell, and shows values rather than formulas', async () => {
  const parts = {
    'xl/worksheets/_rels/sheet2.xml.rels': relationsOf(['comments', '../comments1.xml']),
    'xl/comments1.xml':
      '<comments><authors><author>Ann</author></authors><comment ref="B2"><text><r><t>Too </t></r><r><t>much</t></r></text></comment></comments>',
  };
  const sheets = { Intro: [['Hi']], Costs: [[], ['Rent', [1234.5, '#,##0.00'], 0.1 + 0.2]] };
  expect(await linesOf(xlsxOf(sheets, parts))).toEqual([
    'sheet Intro, cell A1: Hi',
    'sheet Costs, cell A2: Rent',
    'sheet Costs, cell B2: 1,234.50',
    'sheet Costs, cell C2: 0.3',
    'sheet Costs, cell B2, comment: Too much',
  ]);
});

test.each([
  [0.855, '0.0%', '85.5%', '0.855'],
  [1.005, '0.00', '1.01', '1.005'],
  [-1200, '#,##0;(#,##0)', '(1,200)', '-1200'],
  [-3, '[$€-407] 0.0#', '-€ 3.0', '-3'],
  [42, '00000', '00042', '42'],
  [12_345, '0.00E+00', '1.23E+04', '12345'],
  [7, '0 "days"', '7 days', '7'],
  [46_086, 'dddd, d mmmm yyyy', 'Thursday, 5 March 2026', '2026-03-05'],
  [46_086.75, 'dd/mm/yy h:mm AM/PM', '05/03/26 6:00 PM', '2026-03-05 18:00:00'],
  [1.5, '[h]:mm', '36:00', '1899-12-31 12:00:00'],
  [2.5, 'General', '2.5', '2.5'],
])('%d as %s shows %s', (value, code, shown, plain) => {
  expect(numberFormatter(code, Date.UTC(1899, 11, 30))(value)).toEqual({ shown, plain });
});

test('pptx numbers slides in the order of the show', async () => {
  expect(await linesOf(pptxOf([{ text: 'Welcome' }, { text: 'Plan\nBudget', notes: 'Smile' }]))).toEqual([
    'slide 1: Welcome',
    'slide 2: Plan',
    'slide 2: Budget',
    'slide 2, notes: Smile',
  ]);
});

describe('OpenDocument', () => {
  const p = (text: string) => `<text:p>${text}</text:p>`;
  const comment = `<office:annotation><dc:creator>Ann</dc:creator>${p('Why?')}</office:annotation>`;

  test('text', async () => {
    const note = `<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body>${p('Below')}</text:note-body></text:note>`;
    const body = `<text:tracked-changes>${p('gone')}</text:tracked-changes>${p(`Hel<text:span>lo</text:span>${note}<text:s text:c="2"/>wor${comment}ld`)}<text:soft-page-break/>${p('Next')}`;
    const styles = `<s><office:master-styles><style:header>${p('Top')}</style:header></office:master-styles></s>`;
    expect(await linesOf(openDocumentOf('text', body, { 'styles.xml': styles }))).toEqual([
      'page 1: Hello  world',
      'page 2: Next',
      'footnote 1: Below',
      'comment 1: Why?',
      'header: Top',
    ]);
  });

  test('spreadsheet, with repeated rows and cells', async () => {
    const empty =
      '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000"/></table:table-row>';
    const row = `<table:table-row><table:table-cell table:number-columns-repeated="25">${comment}</table:table-cell><table:table-cell table:number-columns-repeated="2">${p('x')}</table:table-cell></table:table-row>`;
    expect(
      await linesOf(
        openDocumentOf('spreadsheet', `<table:table table:name="S">${empty}${row}</table:table>`),
      ),
    ).toEqual([
      'sheet S, cell A1000001, comment: Why?',
      'sheet S, cell Z1000001: x',
      'sheet S, cell AA1000001: x',
    ]);
  });

  test('a spreadsheet that repeats one cell billions of times is refused', async () => {
    const row = `<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16000">${p('x')}</table:table-cell></table:table-row>`;
    await expect(linesOf(openDocumentOf('spreadsheet', `<table:table>${row}</table:table>`))).rejects.toThrow(
      /limit/,
    );
  });

  test('presentation', async () => {
    const body = `<draw:page/><draw:page><draw:frame>${p('Plan')}</draw:frame><presentation:notes>${p('Smile')}</presentation:notes></draw:page>`;
    expect(await linesOf(openDocumentOf('presentation', body))).toEqual([
      'slide 2: Plan',
      'slide 2, notes: Smile',
    ]);
  });

  test('with a password', async () => {
    const locked = openDocumentOf('text', '', {
      'META-INF/manifest.xml': '<m><manifest:encryption-data/></m>',
    });
    await expect(linesOf(locked)).rejects.toThrow(/password/);
  });
});

test('epub takes sloppy HTML, and refuses a locked book', async () => {
  const chapters = [
    '<p title="a > b">Caf&eacute;\n <i>no</i>ir<br>1 < 2<!-- no --><script>no()</script>',
    '<h1>End</h1>',
  ];
  expect(await linesOf(epubOf(chapters))).toEqual([
    'section 1: Café noir',
    'section 1: 1 < 2',
    'section 2, End: End',
  ]);
  const lock = { 'META-INF/encryption.xml': '<e><CipherReference URI="book/part%200.html"/></e>' };
  await expect(linesOf(epubOf(chapters, lock))).rejects.toThrow(/DRM/);
});

describe('rtf', () => {
  const rtfOf = (body: string) =>
    Buffer.from(
      String.raw`{\rtf1\ansi\deff0{\fonttbl{\f0 Arial;}{\f1\fcharset204 Cyr;}{\f2\fcharset128 Mincho;}}{\*\generator Writer;}${body}}`,
    );

  test('decodes code pages and escapes, and leaves out what is not shown', async () => {
    const body = [
      String.raw`Hel{\b lo} \'80 {\f1 \'e4\'e0} {\f2 \'93\'fa\'96\'7b} \u-10179?\u-8704?{\uc2\u252\'3f\'3f}!\{\}\par`,
      String.raw`{\field{\*\fldinst HYPERLINK x}{\fldrslt link}}{\deleted gone}{\pict\bin3 }}}}{\footnote Below\par}ed\page`,
      String.raw`last{\header Top}`,
    ];
    expect(await linesOf(rtfOf(body.join('\r\n')))).toEqual([
      'page 1: Hello € да 日本 😀ü!{}',
      'page 1: linked',
      'page 2: last',
      'footnote 1: Below',
      'header: Top',
    ]);
  });

  test('counts the pages that a paragraph or a section starts', async () => {
    const body = String.raw`a\par\pard\pagebb b\sect\sectd\sbknone\pard c\sect\sectd{\header Top}d`;
    expect(await linesOf(rtfOf(body))).toEqual([
      'page 1: a',
      'page 2: b',
      'page 2: c',
      'page 3: d',
      'header: Top',
    ]);
  });

  test('reads across its megabyte windows, and notices a missing end', async () => {
    const long = rtfOf(String.raw`caf\'e9\par `.repeat(100_000));
    expect((await linesOf(long)).filter((line) => line.endsWith(': café'))).toHaveLength(100_000);
    await expect(linesOf(rtfOf('cut').subarray(0, -1))).rejects.toThrow(/damaged/);
  });
});

test.each([
  ['a.html', '<p>Gravel <b>caf&eacute;</b></p>'],
  ['a.mht', mailOf('', mimePart('text/html', '<p>Gravel café</p>'))],
  ['a.rtf', String.raw`{\rtf1 Gravel caf\'e9}`],
  ['a.txt', 'Gravel café'],
  ['a.docx', docxOf('Gravel café')],
])('shows %s where a docx embeds it', async (name, content) => {
  const parts = { 'word/_rels/document.xml.rels': relationsOf(['aFChunk', name]), [`word/${name}`]: content };
  const body = `${wordParagraph('Before')}<w:altChunk r:id="r1"/>${wordParagraph('After')}`;
  expect(await linesOf(docxOfXml(body, {}, parts))).toEqual([
    'page 1: Before',
    'page 1: Gravel café',
    'page 1: After',
  ]);
});

test('reads the footer of an odp master, but not its prompts', async () => {
  const frame = (kind: string, text: string) =>
    `<draw:frame presentation:class="${kind}"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;
  const styles = `<office:master-styles>${frame('title', 'Click to edit')}${frame('footer', 'Allotments')}</office:master-styles>`;
  expect(await linesOf(openDocumentOf('presentation', '<draw:page/>', { 'styles.xml': styles }))).toEqual([
    'slide master: Allotments',
  ]);
});

describe('PDF', () => {
  const pageOf = (shown: string) => pdfOfStreams([`BT /F1 12 Tf 72 700 Td ${shown} ET`]);

  test.each([
    ['before its letter', '[(Die B) -111 (\xa8) 444 (ackerei)] TJ', 'Die Bäckerei'],
    ['after its letter', '[(Die Ba) 444 (\xa8) -111 (ckerei)] TJ', 'Die Bäckerei'],
    ['raised over a capital', '(Die ) Tj 23.3 3 Td (\xa8) Tj -2 -3 Td (Apfel da) Tj', 'Die Äpfel da'],
    ['after the rest of the line', '(Cafe noir) Tj 20 0 Td (\xb4) Tj', 'Café noir'],
    ['beside letters, as an apostrophe', '(it\xb4s `a` x^2) Tj', 'it´s `a` x^2'],
  ])('reads an accent that is drawn %s', async (_, shown, text) => {
    expect(await linesOf(pageOf(shown))).toEqual([`page 1: ${text}`]);
  });

  test('reads the value that a form field inherits, and not the state of a button', async () => {
    const extras = [
      '<< /FT /Tx /T (name) /V (Marmot) /Kids [7 0 R] >>',
      '<< /Subtype /Widget /Parent 6 0 R /Rect [0 0 9 9] >>',
      '<< /Subtype /Widget /FT /Btn /T (box) /V /Yes /Rect [0 0 9 9] >>',
    ];
    const form = {
      extras,
      pageEntries: '/Annots [7 0 R 8 0 R]',
      catalogEntries: '/AcroForm << /Fields [6 0 R 8 0 R] >>',
    };
    expect(await linesOf(pdfOfStreams([''], form))).toEqual(['page 1, form field: Marmot']);
  });

  test.each([
    ['character spacing', '5 Tc (ANNUAL REPORT) Tj'],
    ['kerning', `[${Array.from('ANNUAL REPORT', (letter) => `(${letter}) -400`).join(' ')}] TJ`],
    ['typed spaces', '(A N N U A L   R E P O R T) Tj'],
  ])('closes up letters that are set apart by %s', async (_, shown) => {
    const { text, variants } = await extractText('pdf', memorySource(pageOf(shown)), () => {});
    expect(Buffer.concat([text, variants]).toString().split('\n')).toContain('ANNUAL REPORT');
  });
});
