// A large photo, small. Handing its bytes to the window would cost more than this does, and decoding them there as much again.
import { imagePixelLimit } from '@shared/viewer/viewing';
import { type Pixels, upright } from '../bitmap';
import { type Plane, blockMeans } from './block-means';
import { type JpegHead, readJpegHead } from './head';

/** One for each `step` × `step` blocks at the finest sampling, which has `across` × `down` to a unit. */
function samplesOf(plane: Plane, width: number, height: number, step: number, across: number, down: number) {
  const { means, rowLength } = plane;
  const columns = Int32Array.from({ length: width * step }, (_, x) => (x * plane.across) / across);
  const sums = new Float32Array(width * height);
  for (let y = 0; y < height * step; y++) {
    const [from, to] = [Math.floor((y * plane.down) / down) * rowLength, Math.floor(y / step) * width];
    for (let x = 0, column = 0; x < width; x++) {
      let sum = 0;
      for (const end = column + step; column < end; column++)
        sum += means[from + (columns[column] as number)] as number;
      sums[to + x] = (sums[to + x] as number) + sum / (step * step);
    }
  }
  return sums;
}

function pixelsOf(bytes: Buffer, head: JpegHead, step: number): Pixels {
  const across = Math.max(...head.components.map((component) => component.across));
  const down = Math.max(...head.components.map((component) => component.down));
  const planes = blockMeans(
    bytes,
    head,
    Math.ceil(head.width / 8 / across),
    Math.ceil(head.height / 8 / down),
  );
  const [width, height] = [Math.floor(head.width / 8 / step), Math.floor(head.height / 8 / step)];
  const [luma, blue, red] = planes.map((plane) => samplesOf(plane, width, height, step, across, down));
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const y = luma?.[at] as number;
    const cb = (blue?.[at] ?? 128) - 128;
    const cr = (red?.[at] ?? 128) - 128;
    data[4 * at] = y + 1.402 * cr;
    data[4 * at + 1] = y - 0.344 * cb - 0.714 * cr;
    data[4 * at + 2] = y + 1.772 * cb;
  }
  return upright({ width, height, data: new Uint8Array(data.buffer) }, head.orientation);
}

/** With a longer side of about `wantedPx`. Undefined for a small, unusual or damaged JPEG, which needs a full decoder. */
export function reducedJpeg(bytes: Buffer, wantedPx: number): Pixels | undefined {
  try {
    const head = readJpegHead(bytes);
    if (!head || head.width * head.height > imagePixelLimit) return undefined;
    const step = Math.floor(Math.max(head.width, head.height) / 8 / wantedPx + 0.25);
    return step > 0 && Math.min(head.width, head.height) >= 8 * step
      ? pixelsOf(bytes, head, step)
      : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
