// Pixels on their way to the window.
import type { Size } from '@shared/looks/look';

/** Red, green, blue and alpha, row by row from the top. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
}

const headerBytes = 122;

/** BMP can describe the pixels as they are, so that neither end spends time on packing them. */
export function bitmapFile({ width, height, data }: Pixels): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(headerBytes + data.length);
  const header = new DataView(file.buffer);
  const planesAndDepth = 1 | (32 << 16);
  const fields = [
    file.length,
    0,
    headerBytes,
    headerBytes - 14,
    width,
    -height,
    planesAndDepth,
    3,
    data.length,
  ];
  const masks = [0xff, 0xff00, 0xff_0000, 0xff00_0000];
  file.set([0x42, 0x4d]);
  [...fields, 0, 0, 0, 0, ...masks].forEach((value, index) => header.setUint32(2 + 4 * index, value, true));
  file.set(Buffer.from('BGRs'), 70);
  file.set(data, headerBytes);
  return file;
}

/** Averages each square of `step` × `step` pixels into one. */
export function reduced(pixels: Pixels, step: number): Pixels {
  if (step <= 1) return pixels;
  const [width, height] = [Math.ceil(pixels.width / step), Math.ceil(pixels.height / step)];
  const data = new Uint8Array(4 * width * height);
  const sums = new Uint32Array(4 * width);
  for (let row = 0; row < height; row++) {
    const rowCount = Math.min(step, pixels.height - row * step);
    sums.fill(0);
    for (let at = 4 * pixels.width * row * step, line = 0; line < rowCount; line++)
      for (let x = 0; x < pixels.width; x++)
        for (let to = 4 * Math.floor(x / step), end = to + 4; to < end; to++)
          sums[to] = (sums[to] as number) + (pixels.data[at++] as number);
    sums.forEach((sum, at) => {
      const columnCount = Math.min(step, pixels.width - (at >> 2) * step);
      data[4 * width * row + at] = Math.round(sum / (rowCount * columnCount));
    });
  }
  return { width, height, data };
}

/** Turns and mirrors as an Exif orientation, from 1 to 8, asks. */
export function upright(pixels: Pixels, orientation: number): Pixels {
  if (!(orientation >= 2 && orientation <= 8)) return pixels;
  const isTurned = orientation >= 5;
  const [mirrorsX, mirrorsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = isTurned ? [pixels.height, pixels.width] : [pixels.width, pixels.height];
  const source = new Uint32Array(pixels.data.slice().buffer);
  const target = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = isTurned ? y : x;
      const down = isTurned ? x : y;
      const row = mirrorsY ? pixels.height - 1 - down : down;
      target[y * width + x] =
        source[row * pixels.width + (mirrorsX ? pixels.width - 1 - across : across)] ?? 0;
    }
  }
  return { width, height, data: new Uint8Array(target.buffer) };
}
