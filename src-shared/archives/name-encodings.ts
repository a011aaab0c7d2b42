import { encodingLabels } from '../text/encodings';

const { 'utf-16le': _littleEndian, 'utf-16be': _bigEndian, ...eightBit } = encodingLabels;

/** What the names in an archive may be written in. Windows writes zips in the DOS code page of its language. */
export const nameEncodingLabels = eightBit;

export type NameEncoding = keyof typeof nameEncodingLabels;

export const nameEncodings = Object.keys(nameEncodingLabels) as NameEncoding[];
