// Asks the detection library. It is large, so it is a file of its own, loaded once some text is not UTF-8.
import { createRequire } from 'node:module';
import type { chardet } from 'jschardet';
import type { Encoding } from '@shared/text/encodings';
import { builtFile } from '../built-file';

/** The library's names, where it does not take ours. It knows these encodings by their largest extensions. */
const otherNames: Partial<Record<Encoding, string>> = {
  'utf-16le': 'utf-16-le',
  'utf-16be': 'utf-16-be',
  'shift-jis': 'cp932',
  'euc-jp': 'euc_jis_2004',
  gbk: 'gb18030',
  big5: 'big5hkscs',
  macintosh: 'mac-roman',
};

const nameOf = (encoding: Encoding) =>
  otherNames[encoding] ?? encoding.replace('windows-', 'cp').replace('iso-', 'iso');

let library: typeof chardet | undefined;

/** How much `sample` looks like text in each of the candidates, from 0 to 1. Undefined where it cannot be. */
export function likelihoods(sample: Uint8Array, candidates: readonly Encoding[]): (number | undefined)[] {
  library ??= (createRequire(builtFile('jschardet.cjs'))('./jschardet.cjs') as { chardet: typeof chardet })
    .chardet;
  const names = candidates.map(nameOf);
  const [first] = names;
  const found = library.detectAll(sample, {
    includeEncodings: names,
    noMatchEncoding: first,
    emptyInputEncoding: first,
    compatNames: false,
    ignoreThreshold: true,
  });
  return names.map((name) => found.find(({ encoding }) => encoding === name)?.confidence);
}
