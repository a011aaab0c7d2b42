// A picture's size from its header alone, before any turning that its Exif data asks for.
import type { Size } from '@shared/looks/look';
import type { ByteSource } from '../documents/byte-source';

const headBytes = 65_536;

function jpegSize(source: ByteSource): Size | undefined {
  for (let at = 2; at < source.sizeBytes;) {
    const segment = source.read(at, 9);
    const marker = segment.readUInt8(1);
    if (segment[0] !== 0xff) return undefined;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker))
      return { height: segment.readUInt16BE(5), width: segment.readUInt16BE(7) };
    at += marker === 0xff ? 1 : 2 + segment.readUInt16BE(2);
  }
  return undefined;
}

function webpSize(head: Buffer): Size {
  const kind = head.toString('latin1', 12, 16);
  if (kind === 'VP8X') return { width: head.readUIntLE(24, 3) + 1, height: head.readUIntLE(27, 3) + 1 };
  if (kind === 'VP8 ')
    return { width: head.readUInt16LE(26) & 0x3fff, height: head.readUInt16LE(28) & 0x3fff };
  const bits = head.readUInt32LE(21);
  return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
}

/** HEIC and AVIF list the sizes of their tiles and previews too, and the whole picture is the largest. */
function boxedSize(head: Buffer): Size | undefined {
  const text = head.toString('latin1');
  // oxlint-disable-next-line no-control-regex
  const [largest] = [...text.matchAll(/\0\0\0\x14ispe/g)]
    .map(({ index }) => ({ width: head.readUInt32BE(index + 12), height: head.readUInt32BE(index + 16) }))
    .sort((a, b) => b.width * b.height - a.width * a.height);
  const turns = text.indexOf('\0\0\0\tirot');
  const isTurned = turns >= 0 && head.readUInt8(turns + 8) % 2 === 1;
  return largest && isTurned ? { width: largest.height, height: largest.width } : largest;
}

/** Undefined for a header that breaks off, and for a kind of picture whose header does not tell. */
export function pixelSizeOf(source: ByteSource, imageType: string | undefined): Size | undefined {
  try {
    if (imageType === 'image/jpeg') return jpegSize(source);
    const head = source.read(0, headBytes);
    if (imageType === 'image/png') return { width: head.readUInt32BE(16), height: head.readUInt32BE(20) };
    if (imageType === 'image/gif') return { width: head.readUInt16LE(6), height: head.readUInt16LE(8) };
    if (imageType === 'image/bmp' && head[14] !== 12)
      return { width: head.readInt32LE(18), height: Math.abs(head.readInt32LE(22)) };
    if (imageType === 'image/webp') return webpSize(head);
    return imageType === 'image/heic' || imageType === 'image/avif' ? boxedSize(head) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
