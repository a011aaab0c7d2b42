import { encodingLabels } from '../text/encodings';

const { 'utf-16le': _littleEndian, 'utf-16be': _bigEndian, ...eightBit } = encodingLabels;

/** What the names in an archive may be written in. Windows writes zips in the DOS code page of its language. */
export const nameEncodingLabels = {
  ...eightBit,
  cp437: 'cp437 (DOS United States)',
  cp850: 'cp850 (DOS Western)',
  cp852: 'cp852 (DOS Central European)',
  cp949: 'cp949 (Korean)',
} as const;

export type NameEncoding = keyof typeof nameEncodingLabels;

export const nameEncodings = Object.keys(nameEncodingLabels) as NameEncoding[];
