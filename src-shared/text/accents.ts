// Which letters are a plain one with an accent. That goes for Latin and Greek; in other scripts, as in й, a mark
// that joins its letter makes another letter.

/** These have a stroke, which Unicode does not take apart. */
const struck: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ħ: 'h',
  ŧ: 't',
  Ł: 'L',
  Ø: 'O',
  Đ: 'D',
  Ħ: 'H',
  Ŧ: 'T',
};

export const ligatures: Readonly<Record<string, string>> = {
  ae: 'æ',
  oe: 'œ',
  Ae: 'Æ',
  AE: 'Æ',
  Oe: 'Œ',
  OE: 'Œ',
};

export function withoutAccents(text: string): string {
  if (!/[\u00c0-\u1fff]/.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/[łøđħŧŁØĐĦŦ]/g, (letter) => struck[letter] ?? letter)
    .replace(/(?<=[a-zα-ωA-ZΑ-Ω])[\u0300-\u036f]+/g, '')
    .normalize('NFC');
}

const accentedRanges = [
  [0xc0, 0x24f],
  [0x386, 0x3ce],
  [0x1e00, 0x1ffc],
] as const;

let accented: Map<string, string[]> | undefined;

/** The composed letters that a plain one stands for. None for any other character. */
export function accentedForms(letter: string): readonly string[] {
  if (!accented) {
    accented = new Map();
    for (const [first, last] of accentedRanges)
      for (let code = first; code <= last; code++) {
        const form = String.fromCharCode(code);
        const plain = withoutAccents(form);
        if (plain !== form && /^\p{L}$/u.test(form))
          accented.set(plain, [...(accented.get(plain) ?? []), form]);
      }
  }
  return accented.get(letter) ?? [];
}

const span = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));

const looseMarks = [
  [/[a-zα-ωA-ZΑ-Ω]/, span(0x300, 0x36f)],
  // Stress, and the vowels that are mostly left unwritten.
  [/\p{sc=Cyrillic}/u, span(0x300, 0x301)],
  [/\p{sc=Hebrew}/u, [...span(0x591, 0x5bd), ...span(0x5c1, 0x5c2)]],
  [/\p{sc=Arabic}/u, span(0x64b, 0x652)],
] as const;

/** The marks that may follow the letter without making another of it. */
export function marksAfter(letter: string): readonly string[] {
  return looseMarks.find(([letters]) => letters.test(letter))?.[1] ?? [];
}

/** Whether a typed character stands for one of a name. */
export const standsFor = (typed: string | undefined, character: string | undefined): boolean =>
  typed === character ||
  (character !== undefined && character > '\xbf' && withoutAccents(character) === typed);
