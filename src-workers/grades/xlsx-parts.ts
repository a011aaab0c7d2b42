// The XML inside a workbook. Written here because the print set-up (fit to width, repeated headings) is the
// point of the export, and the libraries at hand do not offer it.
import { columnLetters, unusedName } from '@shared/grades/gradebook';
import type { ReportOptions } from '@shared/grades/report/report';
import type { Cell, Sheet } from '@shared/grades/report/sheet';
import {
  type Style,
  bodyPoints,
  borderColour,
  escapeMarkup,
  marginInches,
  styles,
} from '@shared/grades/report/styles';
import { type Language, languageFacts } from '@shared/grades/report/wording';

const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const schemas = 'http://schemas.openxmlformats.org';
const mainSpace = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const relationSpace = `${schemas}/officeDocument/2006/relationships`;
const paperCodes = { letter: 1, a4: 9 } as const;
const maxSheetName = 31;

// Style 0 is the one that untouched cells have.
const styleList: Style[] = [{ vertical: 'bottom' }, ...Object.values(styles)];
const styleNumbers = new Map(Object.keys(styles).map((name, index) => [name, index + 1]));

/** What XML cannot hold is written as _xHHHH_, and so is the underscore of text that already looks like that. */
function xmlText(text: string): string {
  // oxlint-disable-next-line no-control-regex
  const unfit = /[\0-\x08\x0b-\x1f\ufffe\uffff\p{Surrogate}]|_(?=x[\da-fA-F]{4}_)/gu;
  return escapeMarkup(text).replace(
    unfit,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** Excel wants at most 31 characters, none of \ / ? * : [ ], no apostrophe at an end, and no two alike. */
export function sheetNames(wanted: readonly string[]): string[] {
  const fold = (name: string) => name.toUpperCase().toLowerCase();
  const taken = new Set(['history']);
  return wanted.map((text) => {
    const clean = text
      .replace(/[\\/?*:[\]\p{Cc}\p{Surrogate}\ufffe\uffff\s]+|_(?=x[\da-fA-F]{4}_)/gu, ' ')
      .slice(0, maxSheetName)
      .replace(/^[' ]+|[' \p{Surrogate}]+$/gu, '');
    const name = unusedName(clean || 'Student', (candidate) => taken.has(fold(candidate)), maxSheetName);
    taken.add(fold(name));
    return name;
  });
}

/** Numbers each distinct text, as a workbook's cells refer to them. */
export class SharedStrings {
  private readonly numbers = new Map<string, number>();

  numberOf(text: string): number {
    const number = this.numbers.get(text) ?? this.numbers.size;
    this.numbers.set(text, number);
    return number;
  }

  xml(): string {
    const items = [...this.numbers.keys()].map(
      (text) => `<si><t xml:space="preserve">${xmlText(text)}</t></si>`,
    );
    return `${declaration}<sst ${mainSpace} uniqueCount="${items.length}">${items.join('')}</sst>`;
  }
}

function cellXml(reference: string, { value, style }: Cell, strings: SharedStrings): string {
  const start = `<c r="${reference}" s="${styleNumbers.get(style)}"`;
  if (value === null) return `${start}/>`;
  return typeof value === 'number'
    ? `${start}><v>${value}</v></c>`
    : `${start} t="s"><v>${strings.numberOf(value)}</v></c>`;
}

export function worksheetXml(sheet: Sheet, paper: ReportOptions['paper'], strings: SharedStrings): string {
  const { titles, header, body, closing, widths, leadingColumns } = sheet;
  const merges: string[] = [];
  const rows = [...titles, ...header, ...body, ...closing].map(({ cells, heightPoints }, index) => {
    const at = (column: number) => `${columnLetters(column)}${index + 1}`;
    let [column, xml] = [0, ''];
    for (const cell of cells) {
      const end = column + (cell.span ?? 1);
      if (end > column + 1) merges.push(`<mergeCell ref="${at(column)}:${at(end - 1)}"/>`);
      xml += cellXml(at(column++), cell, strings);
      // A merged cell takes its borders from the cells that it covers.
      while (column < end) xml += cellXml(at(column++), { ...cell, value: null }, strings);
    }
    return `<row r="${index + 1}" ht="${heightPoints.toFixed(1)}" customHeight="1">${xml}</row>`;
  });
  // In a footer, of at most 255 characters, "&" starts a code. The space keeps digits out of the font size.
  const literal = (text: string, length: number) => text.slice(0, length).replaceAll('&', '&&');
  const footer = `&L&8 ${literal(sheet.footer, 100)}&R&8 ${literal(sheet.pageLabel, 20)} &P`;
  const frozenRows = titles.length + header.length;
  const split = leadingColumns
    ? `xSplit="${leadingColumns}" activePane="bottomRight"`
    : 'activePane="bottomLeft"';
  const { side, top, bottom } = marginInches;
  return (
    `${declaration}<worksheet ${mainSpace}><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>` +
    `<dimension ref="A1:${columnLetters(widths.length - 1)}${rows.length}"/>` +
    `<sheetViews><sheetView showGridLines="0" workbookViewId="0"><pane ${split} ySplit="${frozenRows}" ` +
    `topLeftCell="${columnLetters(leadingColumns)}${frozenRows + 1}" state="frozen"/></sheetView></sheetViews>` +
    `<cols>${widths.map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`).join('')}</cols>` +
    `<sheetData>${rows.join('')}</sheetData><mergeCells count="${merges.length}">${merges.join('')}</mergeCells>` +
    `<pageMargins left="${side}" right="${side}" top="${top}" bottom="${bottom}" header="0.3" footer="0.3"/>` +
    `<pageSetup paperSize="${paperCodes[paper]}" orientation="${sheet.isLandscape ? 'landscape' : 'portrait'}" ` +
    `fitToWidth="${sheet.pagesWide}" fitToHeight="${Number(sheet.isOnePage)}" firstPageNumber="1" useFirstPageNumber="1"/>` +
    `<headerFooter><oddFooter>${xmlText(footer)}</oddFooter></headerFooter></worksheet>`
  );
}

/** The rows and columns to repeat on each printed page. */
export function printTitles(name: string, { titles, header, leadingColumns, pagesWide }: Sheet): string {
  const prefix = `'${name.replaceAll("'", "''")}'!`;
  const rows = `${prefix}$${titles.length + 1}:$${titles.length + header.length}`;
  return pagesWide > 1 ? `${prefix}$A:$${columnLetters(leadingColumns - 1)},${rows}` : rows;
}

/** The first number that a workbook may give a format of its own. */
const firstOwnFormat = 164;

function stylesXml(language: Language): string {
  const list = (tag: string, items: string[]) => `<${tag} count="${items.length}">${items.join('')}</${tag}>`;
  const fonts = styleList.map(
    ({ isBold, isUnderlined, sizePoints = bodyPoints, colour = '000000' }) =>
      `<font>${isBold ? '<b/>' : ''}${isUnderlined ? '<u/>' : ''}<sz val="${sizePoints}"/><color rgb="FF${colour}"/><name val="Arial"/><family val="2"/></font>`,
  );
  const colours = [...new Set(styleList.flatMap(({ fill }) => fill ?? []))];
  // Excel reserves the first two fills.
  const fills = [
    ...['none', 'gray125'].map((type) => `<fill><patternFill patternType="${type}"/></fill>`),
    ...colours.map(
      (fill) => `<fill><patternFill patternType="solid"><fgColor rgb="FF${fill}"/></patternFill></fill>`,
    ),
  ];
  const sides = ['left', 'right', 'top', 'bottom'];
  const borders = [[], sides, ['bottom']].map((drawn) => {
    const edge = (side: string) =>
      drawn.includes(side)
        ? `<${side} style="thin"><color rgb="FF${borderColour}"/></${side}>`
        : `<${side}/>`;
    return `<border>${sides.map(edge).join('')}<diagonal/></border>`;
  });
  // LibreOffice takes the decimal sign from a format's language. Excel keeps to the system's.
  const { localeCode } = languageFacts[language];
  const [general, twoDecimals] = localeCode ? [firstOwnFormat, firstOwnFormat + 1] : [0, 2];
  const ownFormats = ['General', '0.00'].map(
    (code, at) => `<numFmt numFmtId="${firstOwnFormat + at}" formatCode="[$-${localeCode}]${code}"/>`,
  );
  const formats = styleList.map(
    ({ hasTwoDecimals, fill, border, align = 'left', vertical = 'center', shrinks, isUpright }, index) =>
      `<xf numFmtId="${hasTwoDecimals ? twoDecimals : general}" fontId="${index}" fillId="${fill ? colours.indexOf(fill) + 2 : 0}" ` +
      `borderId="${[undefined, 'box', 'under'].indexOf(border)}" xfId="0" applyNumberFormat="1" applyFont="1" ` +
      'applyFill="1" applyBorder="1" applyAlignment="1">' +
      (index === 0
        ? ''
        : `<alignment horizontal="${align}" vertical="${vertical}"${isUpright ? ' textRotation="90"' : ''} ${shrinks ? 'shrinkToFit' : 'wrapText'}="1"/>`) +
      '</xf>',
  );
  return (
    `${declaration}<styleSheet ${mainSpace}>${localeCode ? list('numFmts', ownFormats) : ''}` +
    `${list('fonts', fonts)}${list('fills', fills)}${list('borders', borders)}` +
    list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']) +
    `${list('cellXfs', formats)}${list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>'])}</styleSheet>`
  );
}

export const worksheetPart = (index: number) => `worksheets/sheet${index + 1}.xml`;

/** Every part that depends only on the number of sheets and the language, by its path. */
export function packageParts(sheetCount: number, language: Language): Record<string, string> {
  const parts = [
    ...Array.from({ length: sheetCount }, (_, index) => ['worksheet', worksheetPart(index)]),
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ];
  const relations = (targets: string[][]) =>
    `${declaration}<Relationships xmlns="${schemas}/package/2006/relationships">` +
    targets
      .map(
        ([type, target], at) =>
          `<Relationship Id="rId${at + 1}" Type="${relationSpace}/${type}" Target="${target}"/>`,
      )
      .join('') +
    '</Relationships>';
  const overrides = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([type, part]) =>
      `<Override PartName="/xl/${part}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  return {
    '[Content_Types].xml':
      `${declaration}<Types xmlns="${schemas}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `<Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relations(parts),
    'xl/styles.xml': stylesXml(language),
  };
}

export function workbookXml(names: readonly string[], repeated: readonly string[]): string {
  const sheets = names.map(
    (name, at) => `<sheet name="${escapeMarkup(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const titles = repeated.map(
    (range, at) =>
      `<definedName name="_xlnm.Print_Titles" localSheetId="${at}">${escapeMarkup(range)}</definedName>`,
  );
  return (
    `${declaration}<workbook ${mainSpace} xmlns:r="${relationSpace}"><bookViews><workbookView/></bookViews>` +
    `<sheets>${sheets.join('')}</sheets><definedNames>${titles.join('')}</definedNames></workbook>`
  );
}
