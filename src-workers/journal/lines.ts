// Every file of the journal is lines of JSON, each after its CRC-32. A line starts with its line break, so that one
// that a full disk cut short does not spoil the next.
import { crc32 } from 'node:zlib';

const checkLength = 8;
const checkOf = (json: string | Buffer) => crc32(json).toString(16).padStart(checkLength, '0');

function withBytesAsText(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const own = this[key];
  return own instanceof Uint8Array ? { base64: Buffer.from(own).toString('base64') } : value;
}

function withBytes(_key: string, value: { base64?: unknown } | null): unknown {
  return typeof value?.base64 === 'string' ? Buffer.from(value.base64, 'base64') : value;
}

export function lineOf(record: unknown): string {
  const plain = JSON.stringify(record);
  // Only extended attributes hold bytes. They are rare, and looking at every value is slow.
  const json = plain.includes('"extended":[[') ? JSON.stringify(record, withBytesAsText) : plain;
  return `\n${checkOf(json)} ${json}`;
}

/** Gives undefined for each line that is damaged. */
export function* recordsIn<T>(bytes: Buffer): Generator<T | undefined> {
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(0x0a, start);
    if (end < 0) end = bytes.length;
    if (end === start) continue;
    const json = bytes.subarray(start + checkLength + 1, end);
    const isSound = json.length > 0 && bytes.toString('latin1', start, start + checkLength) === checkOf(json);
    const text = json.toString();
    yield isSound ? (JSON.parse(text, text.includes('{"base64":') ? withBytes : undefined) as T) : undefined;
  }
}
