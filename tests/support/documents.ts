// Builds small documents for tests, the way that other programs lay them out.
import { deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

export function zipOf(files: Record<string, string | Uint8Array>) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export const escapeXml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const helvetica = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>';

/** A PDF with a page for each content stream, in which /F1 is `font`. `pageEntries` go into each page, and `extras` are numbered after the pages. */
export function pdfOfStreams(
  streams: readonly (string | Buffer)[],
  { font = helvetica, pageEntries = '', resources = '', catalogEntries = '', extras = [] } = {},
) {
  const pageIds = streams.map((_, index) => `${4 + 2 * index} 0 R`).join(' ');
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalogEntries} >>`,
    `<< /Type /Pages /Kids [${pageIds}] /Count ${streams.length} >>`,
    font,
    ...streams.flatMap((stream, index) => {
      // A Buffer is taken as deflated already.
      const packed = typeof stream === 'string' ? deflateSync(Buffer.from(stream, 'latin1')) : stream;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << ${resources} /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * index} 0 R ${pageEntries} >>`,
        `<< /Length ${packed.length} /Filter /FlateDecode >>\nstream\n${packed.toString('latin1')}\nendstream`,
      ];
    }),
    ...extras,
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}

/** A PDF with a page for each text, whose lines are set one below the other. The text must be Latin-1. */
export function pdfOf(...pages: string[]) {
  const show = (line: string) => `(${line.replace(/[\\()]/g, '\\$&')}) Tj T*`;
  return pdfOfStreams(
    pages.map((text) => `BT /F1 11 Tf 14 TL 60 790 Td ${text.split('\n').map(show).join('\n')} ET`),
  );
}

const officeTypes = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const namespaces = `xmlns:r="${officeTypes}" xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`;

/** A .rels part. The ids are r1, r2… */
export function relationsOf(...relations: (readonly [type: string, target: string])[]) {
  const items = relations.map(
    ([type, target], index) =>
      `<Relationship Id="r${index + 1}" Type="${officeTypes}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join('')}</Relationships>`;
}

function officeZip(main: string, parts: Record<string, string | Uint8Array>) {
  return zipOf({
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    '_rels/.rels': relationsOf(['officeDocument', main]),
    ...parts,
  });
}

/** A Word paragraph with a run for each text. */
export const wordParagraph = (...runs: string[]) =>
  `<w:p>${runs.map((run) => `<w:r><w:rPr><w:b/></w:rPr><w:t>${escapeXml(run)}</w:t></w:r>`).join('')}</w:p>`;

/** `asides` holds the XML inside further parts, by their type, such as `footnotes`. */
export function docxOfXml(body: string, asides: Record<string, string> = {}, parts = {}) {
  const kinds = Object.keys(asides);
  return officeZip('word/document.xml', {
    'word/document.xml': `<?xml version="1.0"?>\n<w:document ${namespaces}><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': relationsOf(...kinds.map((kind) => [kind, `${kind}.xml`] as const)),
    ...Object.fromEntries(
      kinds.map((kind) => [`word/${kind}.xml`, `<w:${kind} ${namespaces}>${asides[kind]}</w:${kind}>`]),
    ),
    ...parts,
  });
}

/** A docx with a paragraph for each line. */
export function docxOf(text: string) {
  return docxOfXml(
    text
      .split('\n')
      .map((line) => wordParagraph(line))
      .join(''),
  );
}

/** A cell is text, a number, or a number with its format code. */
export function xlsxOf(sheets: Record<string, (string | number | [number, string])[][]>, parts = {}) {
  const strings: string[] = [];
  const formats: string[] = [];
  const cellOf = (cell, name: string) => {
    if (typeof cell === 'string') return `<c r="${name}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    const [value, style] = Array.isArray(cell) ? [cell[0], formats.push(cell[1])] : [cell, 0];
    return `<c r="${name}" s="${style}"><f>SUM(Z9)</f><v>${value}</v></c>`;
  };
  const rowOf = (cells, row: number) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellOf(cell, `${String.fromCharCode(65 + column)}${row + 1}`)).join('')}</row>`;
  const names = Object.keys(sheets);
  const sheetParts = names.map((name, index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData></worksheet>`,
  ]);
  const codes = formats.map(
    (code, index) => `<numFmt numFmtId="${164 + index}" formatCode='${escapeXml(code)}'/>`,
  );
  return officeZip('xl/workbook.xml', {
    'xl/workbook.xml': `<workbook ${namespaces}><sheets>${names.map((name, index) => `<sheet name="${name}" r:id="r${index + 1}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsOf(
      ...names.map((_, index) => ['worksheet', `worksheets/sheet${index + 1}.xml`] as const),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escapeXml(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf numFmtId="0"/>${formats.map((_, index) => `<xf numFmtId="${164 + index}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheetParts),
    ...parts,
  });
}

/** The slides are stored under falling numbers, as after reordering them. */
export function pptxOf(slides: { text: string; notes?: string }[]) {
  const shape = (text: string) =>
    `<p:sld><p:sp><p:ph type="body"/><p:txBody>${text
      .split('\n')
      .map((line) => `<a:p><a:r><a:t>${escapeXml(line)}</a:t></a:r></a:p>`)
      .join('')}</p:txBody></p:sp></p:sld>`;
  const nameOf = (index: number) => `slide${slides.length - index}.xml`;
  const parts = slides.flatMap(({ text, notes = '' }, index) => [
    [`ppt/slides/${nameOf(index)}`, shape(text)],
    [
      `ppt/slides/_rels/${nameOf(index)}.rels`,
      relationsOf(['notesSlide', `../notesSlides/${nameOf(index)}`]),
    ],
    [`ppt/notesSlides/${nameOf(index)}`, shape(notes)],
  ]);
  return officeZip('ppt/presentation.xml', {
    'ppt/presentation.xml': `<p:presentation ${namespaces}><p:sldIdLst>${slides.map((_, index) => `<p:sldId id="${256 + index}" r:id="r${index + 1}"/>`).join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationsOf(
      ...slides.map((_, index) => ['slide', `slides/${nameOf(index)}`] as const),
    ),
    ...Object.fromEntries(parts),
  });
}

export function openDocumentOf(kind: 'text' | 'spreadsheet' | 'presentation', body: string, parts = {}) {
  return zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
    ...parts,
  });
}

/** Each chapter is the HTML of its body. */
export function epubOf(chapters: string[], parts = {}) {
  const each = (item: (index: number) => string) => chapters.map((_, index) => item(index)).join('');
  return zipOf({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml':
      '<container><rootfiles><rootfile full-path="book/index.opf"/></rootfiles></container>',
    'book/index.opf': `<package><manifest>${each((index) => `<item id="c${index}" href="part%20${index}.html"/>`)}</manifest><spine>${each((index) => `<itemref idref="c${index}"/>`)}</spine></package>`,
    ...Object.fromEntries(
      chapters.map((body, index) => [
        `book/part ${index}.html`,
        `<!DOCTYPE html><html><head><title>Untitled</title><style>p { color: red }</style></head><body>${body}</body></html>`,
      ]),
    ),
    ...parts,
  });
}
