import Papa from 'papaparse';
import { tidyText } from '@shared/grades/gradebook';
import { type Table, badSheet, checkTableSize, tableLimits } from '@shared/grades/import/table';
import { headingMeaning, looksLikeGrade } from '@shared/grades/import/vocabulary';

/** On a tie the earlier wins: a comma is the likeliest to be part of a name or a number. */
export const separatorNames = { '\t': 'tabs', ';': 'semicolons', '|': 'bars', ',': 'commas' } as const;
export type Separator = keyof typeof separatorNames;

const separators = Object.keys(separatorNames) as Separator[];
const sampleCharacters = 20_000;

/** People type a space between a separator and an opening quote, which would make the quote plain text. */
function closeUpQuotes(text: string, separator: Separator): string {
  return text.replace(new RegExp(`(^|[${separator}]) +"`, 'gm'), '$1"');
}

/** The separator that yields the most rows of several cells, and the most cells that make sense. */
function guessSeparator(text: string): Separator {
  const scores = separators.map((delimiter) =>
    Papa.parse<string[]>(closeUpQuotes(text.slice(0, sampleCharacters), delimiter), { delimiter })
      .data.filter((row) => row.length > 1)
      .map((row) => row.map(tidyText))
      .reduce(
        (score, row) => score + 1 + row.filter(looksLikeGrade).length + 5 * row.filter(headingMeaning).length,
        0,
      ),
  );
  return separators[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Reads CSV, TSV, or a block copied from a spreadsheet. */
export function parseDelimited(source: string, known?: Separator): { table: Table; separator: Separator } {
  const lines = source.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
  // Excel's own way to name the separator. The line stays, empty, so that rows keep their numbers.
  const declared = /^"?sep=([\t;|,])"?$/im.exec(lines.slice(0, 10));
  const text = declared ? lines.slice(declared[0].length) : lines;
  const separator = known ?? (declared?.[1] as Separator | undefined) ?? guessSeparator(text);
  const table: string[][] = [];
  let cells = 0;
  Papa.parse<string[]>(closeUpQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
    step: ({ data, errors }) => {
      // A misplaced quote makes one cell of the rows that follow, and their students would vanish.
      if (errors.length > 0 && data.some((cell) => cell.includes('\n') || cell.includes(separator)))
        throw badSheet(`Row ${table.length + 1} has a quotation mark (") that is never closed.`);
      checkTableSize('columns', data.findLastIndex((cell) => cell.trim() !== '') + 1);
      const row = data.slice(0, tableLimits.columns).map(tidyText);
      checkTableSize('cells', (cells += row.length));
      checkTableSize('rows', table.push(row));
    },
  });
  return { table, separator };
}
