// The directories of a TIFF file, one for each page. Exif, in a JPEG, has the same layout.

export interface TiffPage {
  readonly offset: number;
  readonly orientation: number;
  /** A small copy of another page. */
  readonly isThumbnail: boolean;
  readonly isJpeg: boolean;
}

const tags = { kind: 254, compression: 259, orientation: 274 };
const jpegCompressions = new Set([6, 7]);
const entryBytes = 12;
const shortType = 3;

/** `isCut` if the chain of directories leads out of the file, or round in a ring. */
export function tiffPages(bytes: Buffer): { pages: TiffPage[]; isCut: boolean } {
  const number = (at: number, size: number) =>
    bytes[0] === 0x49 ? bytes.readUIntLE(at, size) : bytes.readUIntBE(at, size);
  const pages = new Map<number, TiffPage>();
  let offset = bytes.length < 8 ? bytes.length + 1 : number(4, 4);
  while (offset !== 0 && offset + 2 <= bytes.length && !pages.has(offset)) {
    const end = offset + 2 + entryBytes * number(offset, 2);
    if (end + 4 > bytes.length) break;
    const values = new Map<number, number>();
    for (let at = offset + 2; at < end; at += entryBytes)
      values.set(number(at, 2), number(at + 8, number(at + 2, 2) === shortType ? 2 : 4));
    pages.set(offset, {
      offset,
      orientation: values.get(tags.orientation) ?? 1,
      isThumbnail: ((values.get(tags.kind) ?? 0) & 1) === 1,
      isJpeg: jpegCompressions.has(values.get(tags.compression) ?? 1),
    });
    offset = number(end, 4);
  }
  return { pages: [...pages.values()], isCut: offset !== 0 };
}

/** Makes `page` the file's first and only one, since decoders read no other. It changes `bytes`. */
export function turnTo(bytes: Buffer, { offset }: TiffPage): void {
  const isLittleEndian = bytes[0] === 0x49;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  view.setUint32(4, offset, isLittleEndian);
  view.setUint32(offset + 2 + entryBytes * view.getUint16(offset, isLittleEndian), 0);
}

/** How a camera was held. */
export function jpegOrientation(bytes: Buffer): number {
  const marker = 'Exif\0\0';
  const at = bytes.subarray(0, 4096).indexOf(marker, 0, 'latin1');
  return at < 0 ? 1 : (tiffPages(bytes.subarray(at + marker.length, at + 65_536)).pages[0]?.orientation ?? 1);
}
