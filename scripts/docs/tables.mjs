// The parts of the docs that are generated. Each stands between <!-- KIND: WORDS --> and <!-- end -->.
import { format, resolveConfig } from 'prettier';

/**
 * The page with each block of this kind made anew, as Prettier would leave it.
 * @param {string} path @param {string} page @param {string} kind
 * @param {(words: string[], old: string) => string} make
 */
export async function fillBlocks(path, page, kind, make) {
  const block = new RegExp(`(<!-- ${kind}: (.+?) -->)([^]*?)(<!-- end -->)`, 'g');
  const filled = page.replace(block, (_, start, words, old, end) =>
    [start, make(words.split(' '), old), end].join('\n\n'),
  );
  return format(filled, { ...(await resolveConfig(path)), parser: 'markdown' });
}

/** @param {string} text */
const escaped = (text) => text.replace(/[\\|*[\]<]/g, '\\$&');

/**
 * A table of plain text, without the columns that would be empty.
 * @param {string[]} headings @param {(string | { bold: string })[][]} rows
 */
export function tableOf(headings, rows) {
  if (rows.length === 0) return '';
  return [headings, headings.map(() => '---'), ...rows]
    .map((cells) => cells.filter((_, column) => rows.some((row) => row[column])))
    .map((cells) =>
      cells.map((cell) => (typeof cell === 'string' ? escaped(cell) : `**${escaped(cell.bold)}**`)),
    )
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
