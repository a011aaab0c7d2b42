// A report as HTML, for the preview and the PDF.
import { formatAverage } from '../statistics';
import type { ReportOptions } from './report';
import { pageSize, pixelsPerDigit, pixelsPerInch } from './page-setup';
import { type Cell, type Row, type Sheet, heightOf } from './sheet';
import { type Style, bodyPoints, borderColour, escapeMarkup, marginInches, styles } from './styles';
import { type Language, withDecimalsOf } from './wording';

/** Borders, and text that wraps sooner than was reckoned, make a table a little taller than its rows. */
const heightAllowance = 1.06;

function declarations({
  sizePoints,
  isBold,
  isUnderlined,
  colour,
  fill,
  border,
  align,
  vertical,
  shrinks,
}: Style): string {
  return [
    sizePoints && `font-size:${sizePoints / bodyPoints}em`,
    isBold && 'font-weight:700',
    isUnderlined && 'text-decoration:underline',
    colour && `color:#${colour}`,
    fill && `background:#${fill}`,
    border && `${border === 'box' ? 'border' : 'border-bottom'}:1px solid #${borderColour}`,
    align && `text-align:${align}`,
    vertical && `vertical-align:${vertical}`,
    shrinks && 'padding-inline:0',
  ]
    .filter(Boolean)
    .join(';');
}

export const reportCss = `
section{color:#000;font-family:Arial,'Liberation Sans',sans-serif;line-height:1.2;print-color-adjust:exact}
section+section{break-before:var(--sheet-break,page)}
table{border-collapse:collapse;table-layout:fixed;font-size:1em}
thead,tr,.closing{break-inside:avoid}
.closing,tbody tr:nth-last-child(-n+2){break-before:avoid}
td,th{padding:.1em .3em;font-weight:400;text-align:left;overflow-wrap:anywhere}
th>div{display:inline-block;writing-mode:vertical-rl;rotate:180deg;text-align:left;line-height:1.05}
small{font-size:.8em}
${Object.entries(styles)
  .map(([name, style]) => `.${name}{${declarations(style)}}`)
  .join('\n')}`;

function cellHtml(
  { value, style, span }: Cell,
  tag: 'td' | 'th',
  heightEm: number,
  language: Language,
): string {
  const { hasTwoDecimals, isUpright, shrinks } = styles[style];
  const text =
    typeof value === 'number'
      ? withDecimalsOf(language, hasTwoDecimals ? formatAverage(value) : String(value))
      : (value ?? '');
  let content = escapeMarkup(text);
  if (isUpright) content = `<div style="height:${heightEm}em">${content}</div>`;
  else if (shrinks && typeof value === 'string' && text.length > 5) content = `<small>${content}</small>`;
  return `<${tag} class="${style}"${span ? ` colspan="${span}"` : ''}>${content}</${tag}>`;
}

/** One section for each page across, each fitted to the page's width. All text in it is escaped. */
export function sheetHtml(sheet: Sheet, paper: ReportOptions['paper']): string {
  const { leadingColumns, pagesWide, isLandscape } = sheet;
  const perPage = Math.ceil((sheet.widths.length - leadingColumns) / pagesWide);
  const onPage = <T>(columns: readonly T[], page: number) => [
    ...columns.slice(0, leadingColumns),
    ...columns.slice(leadingColumns + page * perPage, leadingColumns + (page + 1) * perPage),
  ];
  const pages = Array.from({ length: pagesWide }, (_, page) => page);
  const pixelsOf = (page: number) =>
    onPage(sheet.widths, page).reduce((sum, width) => sum + width * pixelsPerDigit, 0);
  const { innerWidth, innerHeight } = pageSize(paper, isLandscape);
  const rowCount = sheet.header.length + sheet.body.length;
  const heightPixels = (heightAllowance * heightOf(sheet) * pixelsPerInch) / 72;
  const fit = Math.min(
    1,
    (innerWidth - 2) / Math.max(...pages.map(pixelsOf)),
    // A border stays a pixel thick at any size.
    sheet.isOnePage ? Math.max(innerHeight - rowCount / 2, innerHeight / 4) / heightPixels : 1,
  );

  const section = (page: number) => {
    const rows = (list: readonly Row[], tag: 'td' | 'th' = 'td') =>
      list
        .map(({ cells, heightPoints }) => {
          const heightEm = heightPoints / bodyPoints;
          const html = onPage(cells, page).map((cell) => cellHtml(cell, tag, heightEm, sheet.language));
          return `<tr style="height:${heightEm}em">${html.join('')}</tr>`;
        })
        .join('');
    const columns = onPage(sheet.widths, page).map(
      (width) => `<col style="width:${width * pixelsPerDigit * fit}px">`,
    );
    const table = (attributes: string, content: string) =>
      `<table${attributes} style="width:${pixelsOf(page) * fit}px">${columns.join('')}${content}</table>`;
    return (
      `<section style="font-size:${bodyPoints * fit}pt">` +
      table(' role="presentation"', rows(sheet.titles)) +
      table('', `<thead>${rows(sheet.header, 'th')}</thead><tbody>${rows(sheet.body)}</tbody>`) +
      (sheet.closing.length > 0 ? table(' role="presentation" class="closing"', rows(sheet.closing)) : '') +
      '</section>'
    );
  };
  return pages.map(section).join('');
}

/** A whole document for printing. */
export function reportHtml(title: string, sheets: readonly Sheet[], paper: ReportOptions['paper']): string {
  const { side, top, bottom } = marginInches;
  const quoted = (text: string) =>
    text.replace(/[^\w ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `);
  const pageRules = sheets.map(
    ({ isLandscape, footer }, at) =>
      `@page s${at}{size:${paper} ${isLandscape ? 'landscape' : 'portrait'};@bottom-left{content:"${quoted(footer)}"}}`,
  );
  const content = sheets.map((sheet, at) => `<div style="page:s${at}">${sheetHtml(sheet, paper)}</div>`);
  return `<!doctype html><html lang="${sheets[0]?.language ?? 'en'}"><title>${escapeMarkup(title)}</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${reportCss}
body{margin:0}
@page{size:${paper};margin:${top}in ${side}in ${bottom}in;font:8pt Arial,sans-serif;@bottom-right{content:counter(page) " / " counter(pages)}}
${pageRules.join('')}
</style>${content.join('')}</html>`;
}
