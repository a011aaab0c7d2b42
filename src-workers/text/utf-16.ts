// UTF-16 without a byte order mark. The library tells it by its NULs, of which Chinese and Japanese have next to none.
import { type Encoding, detectedEncodings, isUtf16 } from '@shared/text/encodings';
import { decode } from './codec';

export const utf16Encodings = detectedEncodings.filter(isUtf16);

// oxlint-disable-next-line no-control-regex
export const controlCode = /[\x01-\x06\x0e-\x19\x1c-\x1f]/;

/** The orders in which `sample` could be text. That has no NUL characters, which rules most binary files out. */
export function possibleOrders(sample: Buffer): Encoding[] {
  for (let at = 0; at + 1 < sample.length; at += 2) if (sample.readUInt16LE(at) === 0) return [];
  return utf16Encodings.filter((encoding) => {
    const text = decode(sample, encoding);
    // The sample may end in the middle of a pair.
    return !controlCode.test(text) && !/\p{Surrogate}(?!$)/u.test(text);
  });
}

/** In UTF-16 only half of the bytes read as ASCII, so this is plain text with a stray NUL. */
export const isMostlyAscii = (sample: Buffer): boolean =>
  sample.toString('latin1').replace(/[^\t-\r -/1-~]+/g, '').length > 0.7 * sample.length;

const cjkOrAscii = /[\p{ASCII}\u2014-\u2026\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]+/gu;

/** The one of `orders` in which `sample` is Chinese or Japanese. */
export function cjkOrder(sample: Buffer, orders: readonly Encoding[]): Encoding | undefined {
  return orders.find((encoding) => {
    const text = decode(sample, encoding);
    const share = (pattern: RegExp) => 1 - text.replace(pattern, '').length / text.length;
    // Pairs of ASCII letters read as Chinese too, but not as hiragana.
    const isTelling =
      share(/[ぁ-ゖ]+/g) > 0.25 || sample.filter((byte) => byte > 0x7f).length > 0.1 * sample.length;
    return isTelling && share(cjkOrAscii) > 0.94;
  });
}
