// Bytes become text in one call, in whichever encoding they were saved.
import iconv from 'iconv-lite';
import { isUtf16 } from '@shared/text/encodings';
import { decode } from './codec';
import { type Detection, detect } from './detect';

/** A whole file, without its byte order mark. */
export function decodeText(bytes: Uint8Array): Detection & { readonly text: string } {
  const detection = detect(bytes);
  return { ...detection, text: decode(bytes.subarray(detection.markBytes), detection.encoding) };
}

/** XML begins with ASCII, and says there what the rest is in. */
const declarationBytes = 100;

/** For XML that comes in pieces, of which `head` is the first. */
export function xmlDecoder(head: Buffer): { write(bytes: Buffer): string } {
  const { encoding, text } = decodeText(head.subarray(0, declarationBytes));
  if (isUtf16(encoding)) return iconv.getDecoder(encoding);
  // Programs that write UTF-8 often declare the UTF-16 of their strings.
  const [, declared = ''] = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(text) ?? [];
  return iconv.getDecoder(head[0] === 0x3c && iconv.encodingExists(declared) ? declared : 'utf-8');
}
