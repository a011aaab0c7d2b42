// ISO-2022 is ASCII throughout, and switches to Japanese or Korean with control codes. iconv-lite does not have it.
import { isAscii } from 'node:buffer';

const koreanMark = '\x1b$)C';

export function iso2022Of(head: Buffer): 'iso-2022-jp' | 'iso-2022-kr' | undefined {
  if (!head.includes(0x1b) || !isAscii(head) || head.includes(0)) return undefined;
  if (head.includes('\x1b$B') || head.includes('\x1b$@')) return 'iso-2022-jp';
  return head.includes(koreanMark) ? 'iso-2022-kr' : undefined;
}

/** Between shift out and shift in, ISO-2022-KR is EUC-KR without its high bits. */
export function asEucKr(bytes: Buffer): Buffer {
  const raised = (byte: string) => String.fromCharCode(byte.charCodeAt(0) | 0x80);
  const text = bytes
    .toString('latin1')
    .replaceAll(koreanMark, '')
    // oxlint-disable-next-line no-control-regex
    .replace(/\x0e([^\x0f\n]*)\x0f?/g, (_, korean: string) => korean.replace(/[!-~]/g, raised));
  return Buffer.from(text, 'latin1');
}
