import { type Encoding, isUtf16 } from '@shared/text/encodings';

/**
 * Calls `visit` with the position just after each LF, CRLF and CR in `bytes`, until it returns false. No
 * supported encoding uses these values inside another character. `bytes` starts on a whole code unit.
 */
export function visitLineEnds(bytes: Buffer, encoding: Encoding, visit: (end: number) => boolean): void {
  const unitBytes = isUtf16(encoding) ? 2 : 1;
  const units = unitBytes === 2 ? new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length >> 1) : bytes;
  const [lineFeed, carriageReturn] = encoding === 'utf-16be' ? [0x0a00, 0x0d00] : [0x0a, 0x0d];
  let feedAt = units.indexOf(lineFeed);
  let returnAt = units.indexOf(carriageReturn);
  while (feedAt >= 0 || returnAt >= 0) {
    const isLoneReturn = returnAt >= 0 && (feedAt < 0 || returnAt < feedAt - 1);
    const end = (isLoneReturn ? returnAt : feedAt) + 1;
    if (!visit(end * unitBytes)) return;
    if (feedAt >= 0 && feedAt < end) feedAt = units.indexOf(lineFeed, end);
    if (returnAt >= 0 && returnAt < end) returnAt = units.indexOf(carriageReturn, end);
  }
}
