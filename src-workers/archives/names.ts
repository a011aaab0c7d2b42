import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { NameEncoding } from '@shared/archives/name-encodings';
import { pathFromBytes } from '../disk/lossless';
import { likelihoods } from '../text/likelihood';

/** What zips are met in, each with a head start: a few names say little, and Windows writes them in the first five. */
const guesses: readonly (readonly [NameEncoding, number])[] = [
  ['cp850', 0.03],
  ['cp866', 0.03],
  ['shift-jis', 0.02],
  ['gbk', 0.02],
  ['cp852', 0.02],
  ['big5', 0.01],
  ['cp949', 0.01],
  ['windows-1252', 0],
  ['windows-1251', 0],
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
  const parts = new Set(
    legacy.flatMap((name) =>
      name
        .toString('latin1')
        .replace(/\.\w+$/, '')
        .split('/'),
    ),
  );
  const sample = Buffer.from([...parts].filter((part) => /[\x80-\xff]/.test(part)).join(' '), 'latin1');
  const found = likelihoods(
    sample,
    guesses.map(([encoding]) => encoding),
  );
  const scores = guesses.map(([, headStart], index) => (found[index] ?? -1) + headStart);
  return guesses[scores.indexOf(Math.max(...scores))]?.[0] ?? 'cp850';
}
