/** Columns and rows count from 1: (28, 3) is AB3. */
export function cellName(column: number, row: number): string {
  let letters = '';
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  return `${letters}${row}`;
}

export function columnOf(cell: string): number {
  let column = 0;
  for (let at = 0; cell.charCodeAt(at) >= 65; at++) column = 26 * column + (cell.charCodeAt(at) & 31);
  return column;
}

/** Of a sheet's header or footer. Drops the codes for fonts and fields, and starts a line for each of the left, centre and right parts. */
export function headerText(code: string): string {
  return code.replace(/&("[^"]*"|K[\da-f+-]{6}|\d+|.)/gi, (_, field: string) =>
    field === '&' ? '&' : /^[LCR]$/.test(field) ? '\n' : '',
  );
}
