import type { Encoding } from './encodings';

/** Every encoding once, under the languages that it is for, the commonest first. */
export const encodingGroups: Readonly<Record<string, readonly Encoding[]>> = {
  Unicode: ['utf-8', 'utf-16le', 'utf-16be'],
  'Western European': ['windows-1252', 'iso-8859-15', 'cp850', 'cp858', 'cp437', 'cp860', 'cp863', 'macintosh', 'iso-8859-14', 'iso-8859-3', 'hp-roman8'],
  'Central European': ['windows-1250', 'iso-8859-2', 'iso-8859-16', 'cp852', 'mac-centeuro', 'mac-croatian', 'mac-romania'],
  'Baltic and Nordic': ['windows-1257', 'iso-8859-13', 'iso-8859-4', 'iso-8859-10', 'cp775', 'cp865', 'cp861', 'mac-iceland'],
  Cyrillic: ['windows-1251', 'koi8-r', 'koi8-u', 'cp866', 'cp1125', 'cp855', 'iso-8859-5', 'mac-cyrillic', 'mac-ukraine', 'koi8-ru', 'koi8-t', 'rk1048', 'mik'],
  'Greek and Turkish': ['windows-1253', 'iso-8859-7', 'cp737', 'cp869', 'mac-greek', 'windows-1254', 'cp857', 'mac-turkish'],
  'Arabic and Hebrew': ['windows-1256', 'iso-8859-6', 'cp720', 'windows-1255', 'cp862'],
  'Chinese, Japanese and Korean': ['gbk', 'gb18030', 'big5', 'shift-jis', 'euc-jp', 'cp949'],
  Other: ['windows-874', 'windows-1258', 'georgian-ps'],
};
