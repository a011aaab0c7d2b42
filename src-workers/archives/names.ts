import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { NameEncoding } from '@shared/archives/name-encodings';
import type { Encoding } from '@shared/text/encodings';
import { pathFromBytes } from '../disk/lossless';
import { surpriseBits } from '../text/surprise';

/** What zips are met in, each with the encoding whose languages it shares, and a handicap in bits for ties. */
const guesses: readonly (readonly [NameEncoding, Encoding, number])[] = [
  ['cp850', 'windows-1252', 0],
  ['cp866', 'cp866', 0],
  ['shift-jis', 'shift-jis', 1],
  ['gbk', 'gbk', 1],
  ['windows-1252', 'windows-1252', 2],
  ['cp852', 'windows-1250', 3],
  ['big5', 'big5', 3],
  ['windows-1251', 'windows-1251', 3],
  ['cp949', 'utf-8', 6],
];
const sampleNames = 200;

/** As UTF-8, a name keeps the bytes that are not valid, like any path on a disk. */
export function decodeName(name: Buffer, encoding: NameEncoding): string {
  return encoding === 'utf-8' ? pathFromBytes(name) : iconv.decode(name, encoding);
}

/** The one encoding that best explains an archive's names. */
export function guessNameEncoding(names: readonly Buffer[]): NameEncoding {
  const legacy = names.filter((name) => !isUtf8(name)).slice(0, sampleNames);
  if (legacy.length === 0) return 'utf-8';
  const readings = guesses.map(([encoding, kin, handicap]) => {
    const parts = new Set(legacy.flatMap((name) => decodeName(name, encoding).split('/')));
    return { encoding, bits: handicap + surpriseBits([...parts].join(' '), kin) };
  });
  return readings.reduce((best, reading) => (reading.bits < best.bits ? reading : best)).encoding;
}
