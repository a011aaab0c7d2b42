import type { FormatReader } from '../format';
import type { Picture } from '../ocr/protocol';
import { type ScanText, addScan, greyPicture, undecodable } from '../ocr/scan-text';
import { type TiffPage, jpegOrientation, tiffPages, turnTo } from '../ocr/tiff';
import { pictureFormat } from '../pictures';
import { damaged } from '../unreadable';
import { wholeFile } from '../whole-document';

/** For the pages that Tesseract's own decoder lacks: those compressed as JPEG or with Deflate. */
async function decodedTiff(bytes: Buffer) {
  const { default: tiff } = await import('utif2');
  const [page] = tiff.decode(bytes);
  if (!page) return undefined;
  tiff.decodeImage(bytes, page);
  if (!(page.width * page.height > 0)) return undefined;
  const colours = tiff.toRGBA8(page);
  const pixels = new Uint8Array(page.width * page.height);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 4)
    pixels[index] = ((colours[at] ?? 0) + 2 * (colours[at + 1] ?? 0) + (colours[at + 2] ?? 0)) >> 2;
  return greyPicture(page.width, page.height, pixels);
}

async function readTiffPage(
  bytes: Buffer,
  { orientation, isJpeg }: TiffPage,
  readPicture: (picture: Picture) => Promise<ScanText>,
) {
  // Tesseract would take such a page for a blank one.
  const scan = isJpeg ? undecodable : await readPicture({ bytes, orientation });
  const decoded = 'isUndecodable' in scan && (await decodedTiff(bytes));
  return decoded ? readPicture({ ...decoded, orientation }) : scan;
}

export const read: FormatReader = async ({ source, output, readScan }) => {
  output.flows = output.hasScans = true;
  if (!readScan) return;
  const bytes = wholeFile(source);
  const format = pictureFormat(bytes, '');
  if (format !== 'tiff') {
    const orientation = format === 'jpeg' ? jpegOrientation(bytes) : 1;
    addScan(output, 'picture', await readScan({ bytes, orientation }, 0, 1));
    return;
  }
  const { pages: all, isCut } = tiffPages(bytes);
  const pages = all.some((page) => !page.isThumbnail) ? all.filter((page) => !page.isThumbnail) : all;
  const copy = Buffer.from(bytes);
  for (const [index, page] of pages.entries()) {
    turnTo(copy, page);
    const scan = await readTiffPage(copy, page, (picture) => readScan(picture, index, pages.length));
    addScan(output, pages.length > 1 ? `page ${index + 1}` : 'picture', scan);
  }
  if (isCut) throw damaged('its list of pages breaks off');
};
