import { UserError } from '../../../failure';

/** Four bytes a pixel, red first, row by row: what a canvas and both decoders give. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Colour = readonly [red: number, green: number, blue: number];

export const maxPictureBytes = 50_000_000;
const maxMegapixels = 40;

/** A point beyond the edge takes the nearest pixel's colour. */
export function colourAt({ width, height, data }: Picture, x: number, y: number): Colour {
  const clamp = (value: number, size: number) => Math.min(size - 1, Math.max(0, Math.floor(value)));
  const offset = (clamp(y, height) * width + clamp(x, width)) * 4;
  return [data[offset]!, data[offset + 1]!, data[offset + 2]!];
}

export function brightness(red: number, green: number, blue: number): number {
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function pictureFormat(bytes: Uint8Array): 'png' | 'jpeg' | undefined {
  const startsWith = (...signature: number[]) => signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(0x89, 0x50, 0x4e, 0x47)) return 'png';
  return startsWith(0xff, 0xd8, 0xff) ? 'jpeg' : undefined;
}

/** What the header promises; 0 if it is cut short, which the decoder will then report. */
function declaredPixels(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (pictureFormat(bytes) === 'png') return bytes.length < 24 ? 0 : view.getUint32(16) * view.getUint32(20);
  for (let offset = 2; offset + 9 <= bytes.length; offset += 2 + view.getUint16(offset + 2)) {
    const isFrameHeader = [0xffc0, 0xffc1, 0xffc2].includes(view.getUint16(offset));
    if (isFrameHeader) return view.getUint16(offset + 5) * view.getUint16(offset + 7);
  }
  return 0;
}

/** Call before decoding: a small file can promise more pixels than there is memory for. */
export function checkPictureSize(bytes: Uint8Array): void {
  const megapixels = Math.ceil(declaredPixels(bytes) / 1e6);
  if (megapixels > maxMegapixels)
    throw new UserError(
      'too-large',
      `The picture has ${megapixels} megapixels; the limit is ${maxMegapixels}.`,
    );
}

export function damagedPicture(): UserError {
  return new UserError('bad-input', 'The picture is damaged or incomplete. Save the screenshot again.');
}
