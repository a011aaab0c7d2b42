// Reads any name that the decoder knows, such as "csISOLatinHebrew", where the app's own list has only the usual ones.
import iconv from 'iconv-lite';
import { type Encoding, encodingNamed, encodings, otherNames } from '@shared/text/encodings';
import { asEucKr } from './iso-2022';

/** Text in an encoding that the engine cannot search as bytes is `decodedAs` a whole instead. */
export type EncodingChoice = { readonly encoding: Encoding } | { readonly decodedAs: string };

/** Undefined for a name that is no encoding of text. */
export function encodingChoice(name: string): EncodingChoice | undefined {
  const listed = encodingNamed(name);
  if (listed) return { encoding: listed };
  const [, country] = /^(?:cs)?iso.?2022.?(jp|kr)$/.exec(name.toLowerCase()) ?? [];
  if (country) return { decodedAs: `iso-2022-${country}` };
  if (/^\W*(base\W*64|hex)\W*$/i.test(name) || !iconv.encodingExists(name)) return undefined;
  const codec = iconv.getCodec(name);
  const alias = [...encodings, ...Object.keys(otherNames)].find(
    (other) => iconv.getCodec(other as Encoding) === codec,
  );
  const encoding = alias && encodingNamed(alias);
  return encoding ? { encoding } : { decodedAs: name };
}

/** For a name that `encodingChoice` gave as `decodedAs`. */
export function decodeAs(bytes: Buffer, name: string): string {
  if (name === 'iso-2022-kr') return iconv.decode(asEucKr(bytes), 'cp949');
  return name === 'iso-2022-jp' ? new TextDecoder(name).decode(bytes) : iconv.decode(bytes, name);
}
