// Lets a summary that was exported in another language be read like an English one.
import { type Label, labels } from '../report/translations';
import { type Language, languages, translate } from '../report/wording';
import type { Table } from './table';

/** A summary has a few lines of titles, then its headings, then up to four rows about the subjects. */
const topRows = 10;
const kinds: readonly Label[] = ['Exam', 'Credit', 'Final', 'Lesson', 'Term mark'];

function translateBack(table: Table, language: Language): Table | undefined {
  const top = table.slice(0, topRows);
  const starts = (first: string, second: Label) =>
    top.findIndex((cells) => cells[0] === first && cells[1] === translate(second, language));
  const [headingRow, kindRow] = [starts(translate('No.', language), 'Student'), starts('', 'Kind')];
  if (headingRow < 0 || kindRow < headingRow) return undefined;
  const english = (text: string, among: readonly Label[] = labels) =>
    among.find((label) => translate(label, language) === text) ?? text;
  const fact = (part: string) => {
    const [, name = '', value = ''] = /^([^:]+): (.*)$/.exec(part) ?? [];
    const label = english(name);
    if (!name) return part;
    if (label !== 'Scale' && label !== 'Average') return `${label}: ${value}`;
    // A teacher's own scale is stated as four numbers among words.
    const [min, max, best, pass] =
      value.match(/\d+(,\d+)?/g)?.map((figure) => figure.replace(',', '.')) ?? [];
    return `${label}: ${pass ? `${min} to ${max}, ${best} is best, pass mark ${pass}` : english(value)}`;
  };
  return table.map((cells, row) =>
    cells.map((cell, column) => {
      if (row < headingRow) return cell.split(' · ').map(fact).join(' · ');
      if (row === headingRow) return column > 1 && table[kindRow]?.[column] ? cell : english(cell);
      if (column === 1) return cells[0] ? cell : english(cell);
      return row === kindRow ? english(cell, kinds) : cell;
    }),
  );
}

/** Any other table is returned as it is. */
export function withEnglishLabels(table: Table): Table {
  for (const language of languages) {
    const english = language !== 'en' && translateBack(table, language);
    if (english) return english;
  }
  return table;
}
