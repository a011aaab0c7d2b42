// The first coefficient of a JPEG's block is the mean of its 8 × 8 pixels, so those alone are the picture at an eighth
// of its size. The other 63 only have to be stepped over, which a table does several at a time. Damage throws a
// RangeError.
import type { Component, JpegHead } from './head';
import { scratch } from './scratch';

const longestCode = 16;
const windowBits = 12;
const endOfBlock = 0x8000;
const roomForBits = scratch();

/** For any 16 bits: the length of the code that they begin with, times 256, plus its symbol. 0 where there is none. */
function symbolTable(codes: Buffer): Uint16Array {
  const table = new Uint16Array(1 << longestCode);
  for (let length = 1, filled = 0, next = longestCode; length <= longestCode; length++)
    for (let left = codes.readUInt8(length - 1); left > 0; left--)
      table.fill((length << 8) | codes.readUInt8(next++), filled, (filled += 1 << (longestCode - length)));
  return table;
}

/** For any 12 bits: how many coefficients the codes in them stand for, times 32, plus the bits that they take. */
function strideTable(symbols: Uint16Array): Uint16Array {
  return new Uint16Array(1 << windowBits).map((_, window) => {
    let [bits, coefficients] = [0, 0];
    while (bits < windowBits) {
      const entry = symbols[(window << (longestCode - windowBits + bits)) & 0xffff] as number;
      if (entry === 0 || bits + (entry >> 8) > windowBits) break;
      bits += (entry >> 8) + (entry & 15);
      if ((entry & 0xff) === 0) return endOfBlock | (coefficients << 5) | bits;
      coefficients += ((entry >> 4) & 15) + 1;
    }
    return (coefficients << 5) | bits;
  });
}

/** The coded bits without escapes and markers, and the byte at which each restart interval begins. */
function unescaped(bytes: Buffer, start: number) {
  const data = roomForBits(bytes.length - start + 4);
  const restarts: number[] = [];
  let length = 0;
  for (let from = start; ;) {
    const at = bytes.indexOf(0xff, from);
    if (at < 0) throw new RangeError('The picture has no end.');
    const next = bytes.readUInt8(at + 1);
    length += bytes.copy(data, length, from, next === 0 ? at + 1 : at);
    from = next === 0xff ? at + 1 : at + 2;
    if (next >= 0xd0 && next <= 0xd7) restarts.push(length);
    else if (next !== 0 && next !== 0xff) break;
  }
  return {
    view: new DataView(data.fill(0, length, length + 4).buffer, data.byteOffset, length + 4),
    restarts,
  };
}

/** Steps from after a block's first coefficient, at bit `at`, to the next block. */
function skipBlock(view: DataView, at: number, symbols: Uint16Array, strides: Uint16Array): number {
  for (let index = 1; index < 64;) {
    const bits = view.getInt32(at >>> 3) << (at & 7);
    const stride = strides[bits >>> (32 - windowBits)] as number;
    const next = index + ((stride >> 5) & 0x3ff);
    // A block that is full has no end code, and the codes that follow are the next block's.
    if (stride !== 0 && next < 64) {
      at += stride & 31;
      if (stride >= endOfBlock) return at;
      index = next;
      continue;
    }
    const entry = symbols[bits >>> longestCode] as number;
    if (entry === 0) throw new RangeError('An unknown code.');
    at += (entry >> 8) + (entry & 15);
    if ((entry & 0xff) === 0) return at;
    index += ((entry >> 4) & 15) + 1;
  }
  return at;
}

export interface Plane extends Component {
  /** From 0 to 255, row by row. */
  readonly means: Uint8ClampedArray;
  readonly rowLength: number;
}

export function blockMeans(bytes: Buffer, head: JpegHead, unitsAcross: number, unitsDown: number): Plane[] {
  const { view, restarts } = unescaped(bytes, head.dataStart);
  const planes = head.components.map((component) => {
    const [rowLength, ac] = [unitsAcross * component.across, symbolTable(component.acCodes)];
    const means = new Uint8ClampedArray(rowLength * unitsDown * component.down);
    return {
      ...component,
      rowLength,
      means,
      dc: symbolTable(component.dcCodes),
      ac,
      strides: strideTable(ac),
      last: 0,
    };
  });
  const { restartInterval } = head;
  for (let unit = 0, at = 0; unit < unitsAcross * unitsDown; unit++) {
    if (restartInterval > 0 && unit > 0 && unit % restartInterval === 0) {
      at = 8 * (restarts[unit / restartInterval - 1] ?? view.byteLength);
      for (const plane of planes) plane.last = 0;
    }
    const row = Math.floor(unit / unitsAcross);
    for (const plane of planes) {
      const { across, down, rowLength } = plane;
      const corner = row * down * rowLength + (unit - row * unitsAcross) * across;
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++) {
          const entry = plane.dc[(view.getInt32(at >>> 3) << (at & 7)) >>> longestCode] as number;
          if (entry === 0) throw new RangeError('An unknown code.');
          const size = entry & 15;
          at += entry >> 8;
          if (size > 0) {
            const value = (view.getInt32(at >>> 3) << (at & 7)) >>> (32 - size);
            plane.last += value >> (size - 1) ? value : value + 1 - (1 << size);
          }
          plane.means[corner + y * rowLength + x] = 128 + (plane.last * plane.quantum) / 8;
          at = skipBlock(view, at + size, plane.ac, plane.strides);
        }
      }
    }
  }
  return planes;
}
