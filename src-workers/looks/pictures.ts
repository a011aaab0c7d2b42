// TIFF and HEIC, which the window cannot decode.
import { createRequire } from 'node:module';
import { type DecodedPicture, type Size, lookLimits } from '@shared/looks/look';
import { formatCount } from '@shared/text/format';
import { imageLimitBytes } from '@shared/viewer/viewing';
import { builtFile } from '../built-file';
import { appFs } from '../disk/fs';
import type { ByteSource } from '../documents/byte-source';
import { Unreadable, damaged, tooLarge } from '../documents/unreadable';
import { type Pixels, bitmapFile, reduced, upright } from './bitmap';

interface Decoded extends Pixels {
  readonly orientation: number;
  readonly pageCount: number;
}

interface HeifImage {
  get_width(): number;
  get_height(): number;
  is_primary(): boolean;
  display(target: Pixels, done: (filled: Pixels | null) => void): void;
  free(): void;
}

interface HeifDecoder {
  decode(bytes: Uint8Array): HeifImage[];
}

/** None, CCITT fax, LZW, JPEG, deflate and PackBits. The library leaves any other black. */
const tiffCompressions = new Set([1, 2, 3, 4, 5, 6, 7, 8, 32_773, 32_946]);
/** Grey, RGB, palette, CMYK and YCbCr. */
const tiffColourModels = new Set([0, 1, 2, 3, 5, 6]);

function checkSize({ width, height }: Size): void {
  if (!(width > 0 && height > 0)) throw damaged('it holds no picture');
  if (width * height > lookLimits.decodedPixels)
    throw new Unreadable(`it has more than ${formatCount(lookLimits.decodedPixels)} pixels`);
}

async function decodeTiff(bytes: Buffer, page: number): Promise<Decoded> {
  if (bytes[2] === 43 || bytes[3] === 43) throw new Unreadable('it is a BigTIFF, which is not supported');
  const { default: tiff } = await import('utif2');
  const pages = tiff.decode(bytes).filter((each) => each.t256);
  const directory = pages[Math.min(page, pages.length - 1)];
  if (!directory) throw damaged('it holds no picture');
  const numbers = (tag: number) => (directory[`t${tag}`] ?? []) as number[];
  const [[width = 0], [height = 0], [compression = 1], [colourModel = 2], [orientation = 1]] = [
    numbers(256),
    numbers(257),
    numbers(259),
    numbers(262),
    numbers(274),
  ];
  checkSize({ width, height });
  if (!tiffCompressions.has(compression))
    throw new Unreadable(`its kind of compression (${compression}) is not supported`);
  if (!tiffColourModels.has(colourModel) || (numbers(284)[0] === 2 && numbers(258).length > 1))
    throw new Unreadable('the way in which it stores colours is not supported');
  const lengths = [...numbers(279), ...numbers(325)];
  if ([...numbers(273), ...numbers(324)].some((start, at) => start + (lengths[at] ?? 0) > bytes.length))
    throw damaged('its end is missing');
  tiff.decodeImage(bytes, directory);
  return { width, height, data: tiff.toRGBA8(directory), orientation, pageCount: pages.length };
}

let heifDecoder: HeifDecoder | undefined;

function loadHeif(): HeifDecoder {
  const file = builtFile('libheif.cjs');
  const create = createRequire(file)(file) as (options: object) => { HeifDecoder: new () => HeifDecoder };
  return new (create({ wasmBinary: appFs.readFileSync(builtFile('libheif.wasm')) }).HeifDecoder)();
}

/** The library turns the picture itself. */
async function decodeHeic(bytes: Buffer, page: number): Promise<Decoded> {
  const images = (heifDecoder ??= loadHeif()).decode(bytes);
  try {
    const image = images[Math.min(page, images.length - 1)];
    if (!image) throw damaged('it holds no picture');
    const size = { width: image.get_width(), height: image.get_height() };
    checkSize(size);
    const blank = { ...size, data: new Uint8Array(4 * size.width * size.height) };
    const pixels = await new Promise<Pixels | null>((resolve) => image.display(blank, resolve));
    if (!pixels) throw damaged('its picture cannot be decoded');
    return { ...pixels, orientation: 1, pageCount: images.length };
  } finally {
    for (const image of images) image.free();
  }
}

/** With `leastPx`, the longer side is reduced to no less than that. */
export async function decodePicture(
  source: ByteSource,
  page: number,
  leastPx?: number,
): Promise<DecodedPicture> {
  if (source.sizeBytes > imageLimitBytes) throw tooLarge('it', imageLimitBytes);
  const bytes = source.read(0, source.sizeBytes);
  const decoded = await (/^(II|MM)/.test(bytes.toString('latin1', 0, 2)) ? decodeTiff : decodeHeic)(
    bytes,
    page,
  );
  const { width, height, orientation, pageCount } = decoded;
  const step = leastPx
    ? Math.floor(Math.max(width, height) / leastPx)
    : Math.ceil(Math.sqrt((width * height) / lookLimits.drawnPixels));
  return {
    bitmap: bitmapFile(upright(reduced(decoded, step), orientation)),
    ...(orientation >= 5 ? { width: height, height: width } : { width, height }),
    pageCount,
  };
}
