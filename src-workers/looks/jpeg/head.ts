// The segments of a JPEG up to its picture data (ITU-T T.81, annex B). A file that breaks off throws a RangeError.
import type { Size } from '@shared/looks/look';

export interface Component {
  /** Its blocks in each unit of the picture, across and down. */
  readonly across: number;
  readonly down: number;
  /** What a block's first coefficient is multiplied by. */
  readonly quantum: number;
  /** Each is 16 counts of codes by length, then their symbols. */
  readonly dcCodes: Buffer;
  readonly acCodes: Buffer;
}

export interface JpegHead extends Size {
  readonly components: readonly Component[];
  /** In units; 0 for never. */
  readonly restartInterval: number;
  readonly orientation: number;
  readonly dataStart: number;
}

const marker = {
  baseline: 0xc0,
  extended: 0xc1,
  codes: 0xc4,
  scan: 0xda,
  quanta: 0xdb,
  restarts: 0xdd,
  exif: 0xe1,
  adobe: 0xee,
};
const orientationTag = 0x112;

function orientationIn(tiff: Buffer): number {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const isLittle = tiff[0] === 0x49;
  const start = view.getUint32(4, isLittle);
  for (let at = start + 2, left = view.getUint16(start, isLittle); left > 0; at += 12, left--)
    if (view.getUint16(at, isLittle) === orientationTag) return view.getUint16(at + 8, isLittle);
  return 1;
}

function componentsOf(frame: Buffer, scan: Buffer, quanta: readonly number[], codes: readonly Buffer[]) {
  const count = frame.readUInt8(5);
  const isRgb = frame[6] === 'R'.charCodeAt(0);
  if (frame[0] !== 8 || scan[0] !== count || (count !== 1 && count !== 3) || isRgb) return undefined;
  const components: Component[] = [];
  for (let index = 0; index < count; index++) {
    const sampling = count === 1 ? 0x11 : frame.readUInt8(7 + 3 * index);
    const tables = scan.readUInt8(2 + 2 * index);
    const [quantum, dcCodes, acCodes] = [
      quanta[frame.readUInt8(8 + 3 * index)],
      codes[tables >> 4],
      codes[0x10 | (tables & 15)],
    ];
    const [across, down] = [sampling >> 4, sampling & 15];
    const isInOrder = scan[1 + 2 * index] === frame[6 + 3 * index];
    if (!quantum || !dcCodes || !acCodes || !isInOrder || across * down === 0) return undefined;
    components.push({ across, down, quantum, dcCodes, acCodes });
  }
  return components;
}

/** Undefined unless it is what cameras write: one scan, Huffman codes, and grey or YCbCr in 8 bits. */
export function readJpegHead(bytes: Buffer): JpegHead | undefined {
  const [quanta, codes] = [[] as number[], [] as Buffer[]];
  let frame: Buffer | undefined;
  let orientation: number | undefined;
  let restartInterval = 0;
  for (let at = 2; bytes[at] === 0xff;) {
    const kind = bytes[at + 1];
    const end = at + 2 + bytes.readUInt16BE(at + 2);
    const body = bytes.subarray(at + 4, end);
    at = end;
    if (kind === marker.baseline || kind === marker.extended) frame = body;
    else if (kind === marker.restarts) restartInterval = body.readUInt16BE(0);
    else if (kind === marker.exif && body.toString('latin1', 0, 4) === 'Exif')
      orientation ??= orientationIn(body.subarray(6));
    else if (kind === marker.adobe && body[11] !== 1) return undefined;
    else if (kind === marker.quanta) {
      for (let from = 0; from < body.length;) {
        const bytesEach = body.readUInt8(from) > 15 ? 2 : 1;
        quanta[body.readUInt8(from) & 15] = body.readUIntBE(from + 1, bytesEach);
        from += 1 + 64 * bytesEach;
      }
    } else if (kind === marker.codes) {
      for (let from = 0; from < body.length;) {
        const to = body.subarray(from + 1, from + 17).reduce((sum, count) => sum + count, from + 17);
        codes[body.readUInt8(from)] = body.subarray(from + 1, to);
        from = to;
      }
    } else if (kind === marker.scan) {
      const components = frame && componentsOf(frame, body, quanta, codes);
      if (!frame || !components) return undefined;
      const size = { width: frame.readUInt16BE(3), height: frame.readUInt16BE(1) };
      return { ...size, components, restartInterval, orientation: orientation ?? 1, dataStart: end };
    }
  }
  return undefined;
}
