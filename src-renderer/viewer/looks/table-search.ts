import type { Sheet } from '@shared/looks/look';
import { matcherFor } from '@shared/viewer/matcher';
import type { Sought } from './look';

/** All count from 0. */
export interface CellPlace {
  readonly sheet: number;
  readonly row: number;
  readonly column: number;
}

export function columnName(column: number): string {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

function* cellsFrom(sheets: readonly Sheet[], start: CellPlace, direction: 1 | -1): Generator<CellPlace> {
  const rows = sheets.flatMap(({ rows: own }, sheet) =>
    own.map(({ length }, row) => ({ sheet, row, length })),
  );
  const first = rows.findIndex(({ sheet, row }) => sheet === start.sheet && row === start.row);
  // The first row comes again at the end, for the cells that lie before the start.
  for (let count = 0; count <= rows.length; count++) {
    const { sheet = 0, row = 0, length = 0 } = rows.at((first + direction * count) % rows.length) ?? {};
    const edge = direction > 0 ? 0 : length - 1;
    const from = count > 0 ? edge : direction > 0 ? start.column : Math.min(start.column, edge);
    for (let column = from; column >= 0 && column < length; column += direction) yield { sheet, row, column };
  }
}

/** The cell that a step of a search leads to from `cursor`. */
export function findCell(sheets: readonly Sheet[], cursor: CellPlace, { query, step, hit }: Sought) {
  const matcher = matcherFor(query);
  const matches = (text = '') => text !== '' && !matcher(text)[Symbol.iterator]().next().done;
  if (hit?.place !== undefined) {
    const [, name, letters, digits] = /^sheet (.*), cell ([A-Z]+)(\d+)$/.exec(hit.place) ?? [];
    const place = { sheet: sheets.findIndex((each) => each.name === name), row: Number(digits) - 1 };
    const column =
      sheets[place.sheet]?.rows[place.row]?.findIndex((_, at) => columnName(at) === letters) ?? -1;
    return column < 0 ? undefined : { ...place, column };
  }
  if (hit) {
    const row = sheets[0]?.lines?.findLastIndex((line) => line <= hit.line) ?? -1;
    const cells = sheets[0]?.rows[row] ?? [];
    const isInRow = hit.line < (sheets[0]?.lines?.[row] ?? 0) + cells.join('').split('\n').length;
    const column = isInRow ? cells.findIndex((text) => matches(text)) : -1;
    return column < 0 ? undefined : { sheet: 0, row, column };
  }
  for (const place of cellsFrom(sheets, { ...cursor, column: cursor.column + step }, step || 1))
    if (matches(sheets[place.sheet]?.rows[place.row]?.[place.column])) return place;
  return undefined;
}
