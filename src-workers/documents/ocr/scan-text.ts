import type { TextBuilder } from '../extracted-text';

/** The reason ends the sentence "Page 3 …". */
export type ScanText = { readonly text: string } | { readonly reason: string; readonly isUndecodable?: true };

export const undecodable: ScanText = { reason: 'cannot be decoded', isUndecodable: true };

const squeezed = (text: string) => text.replace(/\s+/g, '');

/**
 * Adds what was recognised on one page, or notes why nothing was. `ownText` is what the page holds as text, such as
 * a stamp, and so has been added already.
 */
export function addScan(output: TextBuilder, place: string, scan: ScanText, ownText = ''): void {
  if ('reason' in scan) {
    output.flaw ??= `${place === 'picture' ? 'the picture' : place} ${scan.reason}`;
    return;
  }
  const own = squeezed(ownText);
  for (const paragraph of scan.text.split(/\n\s*\n/)) {
    if (own.includes(squeezed(paragraph))) continue;
    // A hyphen at a line's end may or may not belong to its word.
    const joined = (hyphen: string) =>
      paragraph.replace(/(?<=\p{L})-\n(?=\p{L})/gu, hyphen).replaceAll('\n', ' ');
    output.add(place, joined(''), joined('-'));
  }
}

/** A file that Tesseract reads, of grey pixels row by row. */
export function greyPicture(width: number, height: number, pixels: Uint8Array) {
  return { bytes: Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]), orientation: 1 };
}
