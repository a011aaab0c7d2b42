import { UserError } from '../../failure';
import { plural } from '../../text/format';
import { type Board, type Prize, centreOf, limits, rowCount, standard } from './board';

export const maxBoardTextBytes = 65_536;

export function boardRows(board: Board): string[] {
  return Array.from({ length: rowCount(board) }, (_, row) =>
    board.prizes.slice(row * board.columns, (row + 1) * board.columns).join(''),
  );
}

const separators = /[\s,;|"'[\]]/g;

/** 3.0 or 3.00e+00, as number libraries write a 3. */
const wholeDecimal = /(?<![\d.])(\d)\.0+(?:e[+-]0+)?(?![\d.])/gi;

/** A title or a note, as opposed to a row with a slip in it, such as the letter O for 0. */
function isProse(line: string): boolean {
  const letters = line.match(/(?![Oo])\p{L}/gu)?.length ?? 0;
  return /^\s*(# |```)/.test(line) || letters > (line.match(/[0-3]/g)?.length ?? 0);
}

function parseRow(line: string, number: number): Prize[] {
  if (/\d[ "]*[,;\t|][ "]*[,;\t|][\s",;|]*\d/.test(line))
    throw new UserError('bad-input', `Line ${number} has a blank cell. Write 0 for an empty cell.`);
  const digits = line.replace(wholeDecimal, '$1').replace(separators, '');
  const wrong = /[^0-3]/u.exec(digits);
  if (wrong)
    throw new UserError('bad-input', `Line ${number} has “${wrong[0]}”, but a cell is 0, 1, 2 or 3.`);
  return Array.from(digits, (digit) => Number(digit) as Prize);
}

/**
 * Reads one row of digits a line, with or without separators. Words above and below the rows are left out,
 * and their line numbers returned. Throws a UserError.
 */
export function parseBoard(text: string): { board: Board; skippedLines: number[] } {
  const lines = text
    .normalize('NFKC')
    .split(/\r\n|[\r\n]/)
    .map((line, index) => ({ line, number: index + 1 }))
    .filter(({ line }) => line.replace(separators, '') !== '');
  const body = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ line }) => !isProse(line)),
    ),
    lines.findLastIndex(({ line }) => !isProse(line)) + 1,
  );
  const rows = body.map(({ line, number }) => ({ prizes: parseRow(line, number), number }));
  const [first] = rows;
  if (!first)
    throw new UserError('bad-input', 'There is no board in it. Write one row of the digits 0 to 3 a line.');

  const columns = first.prizes.length;
  const uneven = rows.find(({ prizes }) => prizes.length !== columns);
  if (uneven) {
    throw new UserError(
      'bad-input',
      `Line ${uneven.number} has ${plural(uneven.prizes.length, 'cell')}, but line ${first.number} has ${columns}. Every row needs the same number.`,
    );
  }
  if (Math.max(columns, rows.length) > limits.side) {
    throw new UserError(
      'too-large',
      `The board has ${plural(rows.length, 'row')} and ${plural(columns, 'column')}; the limit is ${limits.side} of each.`,
    );
  }
  const prizes = rows.flatMap((row) => row.prizes);
  return {
    board: { columns, prizes, start: centreOf(columns, rows.length), steps: standard.steps },
    skippedLines: lines.filter((line) => !body.includes(line)).map(({ number }) => number),
  };
}
