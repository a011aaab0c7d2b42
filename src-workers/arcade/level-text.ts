import { maxLevelFileBytes, refuseLevelFile } from '@shared/games/arcade/level-file';
import { isUtf16 } from '@shared/text/encodings';
import { readWholeFile } from '../disk/whole-file';
import { decodeText } from '../text/decode-text';

/** A level's only words are its name, which is too little to guess a code page from. */
export function decodeLevelFile(bytes: Uint8Array, path: string): string {
  const { text, encoding } = decodeText(bytes);
  if (encoding === 'utf-8' || isUtf16(encoding)) return text;
  return refuseLevelFile(path, 'it is not text in UTF-8 or UTF-16. If it is a level, save it as UTF-8');
}

export async function readLevelText(path: string): Promise<string> {
  return decodeLevelFile(await readWholeFile(path, maxLevelFileBytes), path);
}
