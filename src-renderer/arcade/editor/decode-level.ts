import { refuseLevelFile } from '@shared/games/arcade/level-file';

/** JSON begins with an ASCII character, so its first two bytes tell UTF-16 from UTF-8, with or without a mark. */
export function decodeLevelFile(bytes: Uint8Array, path: string): string {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return refuseLevelFile(path, 'it is not text in UTF-8 or UTF-16. If it is a level, save it as UTF-8');
  }
}
