/** The encodings that are looked for even inside binary files, each with its name on screen. */
const commonLabels = {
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

/** Those that a text is recognised in unasked. Of two that read it alike, the earlier is named. */
const detectedLabels = {
  ...commonLabels,
  cp949: 'cp949, EUC-KR (Korean)',
  'euc-jp': 'EUC-JP (Japanese)',
  'windows-1253': 'Windows-1253 (Greek)',
  'windows-1254': 'Windows-1254 (Turkish)',
  'windows-1255': 'Windows-1255 (Hebrew)',
  'windows-1256': 'Windows-1256 (Arabic)',
  'windows-1257': 'Windows-1257 (Baltic)',
  'windows-1258': 'Windows-1258 (Vietnamese)',
  'windows-874': 'Windows-874 (Thai)',
  'iso-8859-2': 'ISO-8859-2 (Central European)',
  'iso-8859-4': 'ISO-8859-4 (Baltic)',
  'iso-8859-5': 'ISO-8859-5 (Cyrillic)',
  'iso-8859-6': 'ISO-8859-6 (Arabic)',
  'iso-8859-7': 'ISO-8859-7 (Greek)',
  'iso-8859-13': 'ISO-8859-13 (Baltic)',
  'iso-8859-15': 'ISO-8859-15 (Western)',
  'koi8-u': 'KOI8-U (Ukrainian)',
  cp850: 'cp850 (DOS Western)',
  cp437: 'cp437 (DOS United States)',
  cp852: 'cp852 (DOS Central European)',
  cp737: 'cp737 (DOS Greek)',
  cp775: 'cp775 (DOS Baltic)',
  cp857: 'cp857 (DOS Turkish)',
  cp862: 'cp862 (DOS Hebrew)',
  macintosh: 'Mac Roman (Western)',
} as const;

/** All that can be chosen. The rest are too rare, or too like another, to be guessed. */
export const encodingLabels = {
  ...detectedLabels,
  'iso-8859-3': 'ISO-8859-3 (Maltese, Esperanto)',
  'iso-8859-10': 'ISO-8859-10 (Nordic)',
  'iso-8859-14': 'ISO-8859-14 (Celtic)',
  'iso-8859-16': 'ISO-8859-16 (Romanian)',
  cp855: 'cp855 (DOS Cyrillic)',
  cp858: 'cp858 (DOS Western, with €)',
  cp860: 'cp860 (DOS Portuguese)',
  cp863: 'cp863 (DOS Canadian French)',
  cp865: 'cp865 (DOS Nordic)',
  cp1125: 'cp1125 (DOS Ukrainian)',
  'mac-cyrillic': 'Mac Cyrillic',
  'mac-ukraine': 'Mac Ukrainian',
  'mac-centeuro': 'Mac Central European',
  'mac-croatian': 'Mac Croatian',
  'mac-romania': 'Mac Romanian',
  'mac-iceland': 'Mac Icelandic',
  'mac-greek': 'Mac Greek',
  'mac-turkish': 'Mac Turkish',
  'hp-roman8': 'HP Roman-8 (Western)',
  cp861: 'cp861 (DOS Icelandic)',
  cp869: 'cp869 (DOS Modern Greek)',
  cp720: 'cp720 (DOS Arabic)',
  'koi8-ru': 'KOI8-RU (Belarusian)',
  'koi8-t': 'KOI8-T (Tajik)',
  rk1048: 'KZ-1048 (Kazakh)',
  mik: 'MIK (Bulgarian)',
  'georgian-ps': 'Georgian-PS',
  gb18030: 'GB18030 (Simplified Chinese)',
} as const;

export type Encoding = keyof typeof encodingLabels;

export const encodings = Object.keys(encodingLabels) as Encoding[];
export const detectedEncodings = Object.keys(detectedLabels) as Encoding[];
export const commonEncodings = Object.keys(commonLabels) as Encoding[];

export const otherNames: Readonly<Record<string, Encoding>> = {
  utf16: 'utf-16le',
  latin1: 'windows-1252',
  iso88591: 'windows-1252',
  latin2: 'iso-8859-2',
  latin9: 'iso-8859-15',
  iso88598: 'windows-1255',
  iso88599: 'windows-1254',
  iso885911: 'windows-874',
  tis620: 'windows-874',
  euckr: 'cp949',
  ascii: 'windows-1252',
  binary: 'windows-1252',
  macroman: 'macintosh',
  sjis: 'shift-jis',
  cp932: 'shift-jis',
  gb2312: 'gbk',
  cp936: 'gbk',
  cp950: 'big5',
};

/** Reads a name as people write it: "UTF8", "Shift_JIS", "cp1251". */
export function encodingNamed(name: string): Encoding | undefined {
  const bare = (text: string) =>
    text
      .toLowerCase()
      .replace(/[^a-z0-9]/g, '')
      .replace(/^(windows|win|ibm)(?=\d)/, 'cp');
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
