import { type Encoding, encodings, isUtf16 } from '../text/encodings';

/** What the names in an archive may be written in. Windows writes zips in the DOS code page of its language. */
export type NameEncoding = Exclude<Encoding, 'utf-16le' | 'utf-16be'>;

export const nameEncodings = encodings.filter((name): name is NameEncoding => !isUtf16(name));
