import { isUtf8 } from 'node:buffer';
import type { Encoding } from '@shared/text/encodings';
import { markLength } from './codec';

export interface Detection {
  readonly encoding: Encoding;
  /** The length of the byte order mark; 0 without one. */
  readonly markBytes: number;
  /** Not text: `encoding` is then only a way to show what text it holds. */
  readonly isBinary: boolean;
}

/** How much of a file's start `detect` looks at. */
export const detectionBytes = 65_536;

/** Works out a file's encoding from its first bytes. */
export function detect(bytes: Uint8Array): Detection {
  for (const encoding of ['utf-8', 'utf-16le', 'utf-16be'] as const) {
    const markBytes = markLength(bytes, encoding);
    if (markBytes > 0) return { encoding, markBytes, isBinary: false };
  }
  const head = bytes.subarray(0, detectionBytes);
  return { encoding: isUtf8(head) ? 'utf-8' : 'windows-1252', markBytes: 0, isBinary: head.includes(0) };
}
