/** The encodings that Twindeck detects and searches, with their names on screen. */
export const encodingLabels = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
  'windows-1252': 'Windows-1252 (Western)',
  'windows-1250': 'Windows-1250 (Central European)',
  'windows-1251': 'Windows-1251 (Cyrillic)',
  'koi8-r': 'KOI8-R (Cyrillic)',
  cp866: 'cp866 (DOS Cyrillic)',
  'shift-jis': 'Shift-JIS (Japanese)',
  gbk: 'GBK (Simplified Chinese)',
  big5: 'Big5 (Traditional Chinese)',
} as const;

export type Encoding = keyof typeof encodingLabels;

export const encodings = Object.keys(encodingLabels) as Encoding[];

const otherNames: Readonly<Record<string, Encoding>> = {
  utf16: 'utf-16le',
  latin1: 'windows-1252',
  iso88591: 'windows-1252',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  ibm866: 'cp866',
  sjis: 'shift-jis',
  cp932: 'shift-jis',
  gb2312: 'gbk',
  cp936: 'gbk',
  cp950: 'big5',
};

/** Reads a name as people write it: "UTF8", "Shift_JIS", "cp1251". */
export function encodingNamed(name: string): Encoding | undefined {
  const bare = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
  const wanted = bare(name);
  return (
    encodings.find((encoding) => bare(encoding) === wanted) ??
    Object.entries(otherNames).find(([other]) => other === wanted)?.[1]
  );
}

export function isUtf16(encoding: Encoding): encoding is 'utf-16le' | 'utf-16be' {
  return encoding === 'utf-16le' || encoding === 'utf-16be';
}

export function byteOrderMark(encoding: Encoding): readonly number[] {
  if (encoding === 'utf-8') return [0xef, 0xbb, 0xbf];
  if (encoding === 'utf-16le') return [0xff, 0xfe];
  return encoding === 'utf-16be' ? [0xfe, 0xff] : [];
}
