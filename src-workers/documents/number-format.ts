// Shows a spreadsheet's number as its format code says, with English names and separators. The file does not
// say which language it is read in, so the plain number or ISO date is searched too.

export interface ShownNumber {
  readonly shown: string;
  readonly plain: string;
}

/** The formats that files refer to by number alone. */
export const builtInFormats: Readonly<Record<number, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  14: 'm/d/yyyy',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'm/d/yyyy h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

const months = 'January February March April May June July August September October November December'.split(
  ' ',
);
const weekdays = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const token = /"[^"]*"|\[[^\]]*\]|[\\_*].|general|AM\/PM|y+|m+|d+|h+|s+|\.?[#0?][#0?,.]*(?:e[+-]0+)?|./gi;
const isDatePart = (piece: string) => /^([ymdhs]+|\[h+\])$/i.test(piece);
const isDigits = (piece: string) => /^\.?[#0?]/.test(piece);
const plainNumber = (value: number) => String(Number(value.toPrecision(15)));

function literal(piece: string): string {
  if (piece.startsWith('"')) return piece.slice(1, -1);
  if (piece.startsWith('[')) return /^\[\$([^\]-]*)/.exec(piece)?.[1] ?? '';
  return /^[_*]/.test(piece) ? '' : piece.replace(/^\\/, '');
}

function showDate(days: number, pieces: readonly string[], dayZeroMs: number): ShownNumber {
  const date = new Date(dayZeroMs + Math.round(days * 86_400) * 1000);
  const parts = pieces.map((piece) => (isDatePart(piece) ? piece.toLowerCase().replace('[', '')[0] : ''));
  const hours = date.getUTCHours();
  const isTwelveHour = pieces.some((piece) => /^am\/pm$/i.test(piece));
  const shown = pieces.map((piece, index) => {
    const padded = (value: number) => String(value).padStart(Math.min(2, piece.length), '0');
    const named = (name = '') => (piece.length === 3 ? name.slice(0, 3) : name);
    switch (parts[index]) {
      case 'y':
        return String(date.getUTCFullYear()).slice(piece.length > 2 ? 0 : -2);
      case 'd':
        return piece.length > 2 ? named(weekdays[date.getUTCDay()]) : padded(date.getUTCDate());
      case 'h':
        if (piece.startsWith('[')) return String(Math.floor(Math.round(days * 86_400) / 3600));
        return padded(isTwelveHour ? hours % 12 || 12 : hours);
      case 's':
        return padded(date.getUTCSeconds());
      case 'm':
        if (parts.slice(0, index).findLast(Boolean) === 'h' || parts.slice(index + 1).find(Boolean) === 's')
          return padded(date.getUTCMinutes());
        return piece.length > 2 ? named(months[date.getUTCMonth()]) : padded(date.getUTCMonth() + 1);
      default:
        return /^am\/pm$/i.test(piece) ? (hours < 12 ? 'AM' : 'PM') : literal(piece);
    }
  });
  const [day = '', time = ''] = date.toISOString().slice(0, 19).split('T');
  return { shown: shown.join(''), plain: days < 1 ? time : days % 1 === 0 ? day : `${day} ${time}` };
}

function showDigits(value: number, code: string): string {
  const [, whole = '', fraction = '', exponent] = /^([^.e]*)\.?([#0?]*),*(e)?/i.exec(code) ?? [];
  const decimals = Math.min(20, fraction.length);
  if (exponent)
    return value
      .toExponential(decimals)
      .replace(/e([+-])(\d+)/, (_, sign, n) => `E${sign}${String(n).padStart(2, '0')}`);
  const scaled = value / 1000 ** (code.length - code.replace(/,+$/, '').length);
  // 1.005 is stored as a little less, and still shown as 1.01.
  const rounded = Math.round(Number((scaled * 10 ** decimals).toPrecision(15))) / 10 ** decimals;
  const [digits = '', rest = ''] = rounded.toFixed(decimals).split('.');
  const padded = digits.replace(/^0$/, '').padStart(whole.split('0').length - 1, '0');
  const grouped = /,[#0?]/.test(whole) ? padded.replace(/\B(?=(\d{3})+$)/g, ',') : padded;
  const tail = rest.replace(/0+$/, '').padEnd(fraction.lastIndexOf('0') + 1, '0');
  return tail ? `${grouped}.${tail}` : grouped;
}

/** `dayZeroMs` is the time that the number 0 stands for. */
export function numberFormatter(code: string, dayZeroMs: number): (value: number) => ShownNumber {
  const sections: string[][] = [[]];
  for (const piece of code.slice(0, 255).match(token) ?? []) {
    if (piece === ';') sections.push([]);
    else sections.at(-1)?.push(piece);
  }
  return (value) => {
    const plain = plainNumber(value);
    const own = value < 0 ? sections[1] : value === 0 ? sections[2] : undefined;
    const pieces = own ?? sections[0] ?? [];
    if (pieces.some(isDatePart))
      return value >= 0 && value < 2_900_000 ? showDate(value, pieces, dayZeroMs) : { shown: plain, plain };
    // Fractions, telephone numbers and the like are left plain.
    if (pieces.filter(isDigits).length !== 1) return { shown: plain, plain };
    const size = Math.abs(value) * (pieces.includes('%') ? 100 : 1);
    const shown = pieces
      .map((piece) => (isDigits(piece) ? showDigits(size, piece) : literal(piece)))
      .join('');
    return { shown: (value < 0 && !own ? '-' : '') + shown.trim() || plain, plain };
  };
}
