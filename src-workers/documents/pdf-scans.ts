// Tells the pages of a PDF whose text is only drawn, and draws them for text recognition.
import type { WrappedPdfiumModule as Library } from '@embedpdf/pdfium';
import type { Picture } from './ocr/protocol';
import { greyPicture } from './ocr/scan-text';
import { memoryOf } from './pdf-memory';
import { Unreadable } from './unreadable';

const objectTypes = { text: 1, image: 3, form: 5 };
const invisibleText = 3;
const greyBitmap = 1;
/** Scanners and courts stamp a few lines of real text on a scan. */
const maxStampCharacters = 400;
const minPictureShare = 0.4;
/** Text that was turned into outlines is a shape for each word or letter. A blank page has a background at most. */
const minOutlines = 4;
const pixelsPerPoint = 300 / 72;
const maxPixels = 18_000_000;

function* leavesOf(library: Library, object: number): Generator<number> {
  if (library.FPDFPageObj_GetType(object) !== objectTypes.form) yield object;
  else
    for (let index = 0, count = library.FPDFFormObj_CountObjects(object); index < count; index++)
      yield* leavesOf(library, library.FPDFFormObj_GetObject(object, index));
}

/** `scratch` is the address of 16 free bytes. */
export function isScan(library: Library, page: number, characterCount: number, scratch: number): boolean {
  if (characterCount > maxStampCharacters) return false;
  let [pictureArea, leafCount] = [0, 0];
  for (let index = 0, count = library.FPDFPage_CountObjects(page); index < count; index++) {
    const object = library.FPDFPage_GetObject(page, index);
    let hasPicture = false;
    for (const leaf of leavesOf(library, object)) {
      const type = library.FPDFPageObj_GetType(leaf);
      // Another program has recognised this page, and laid its text under the picture.
      if (type === objectTypes.text && library.FPDFTextObj_GetTextRenderMode(leaf) === invisibleText)
        return false;
      hasPicture ||= type === objectTypes.image;
      leafCount++;
    }
    if (!hasPicture) continue;
    library.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const [left = 0, bottom = 0, right = 0, top = 0] = memoryOf(library).HEAPF32.subarray(
      scratch / 4,
      scratch / 4 + 4,
    );
    pictureArea += (right - left) * (top - bottom);
  }
  if (characterCount === 0) return pictureArea > 0 || leafCount >= minOutlines;
  return (
    pictureArea >= minPictureShare * library.FPDF_GetPageWidthF(page) * library.FPDF_GetPageHeightF(page)
  );
}

export function drawPage(library: Library, page: number): Picture {
  const [across, down] = [library.FPDF_GetPageWidthF(page), library.FPDF_GetPageHeightF(page)];
  const scale = Math.min(pixelsPerPoint, Math.sqrt(maxPixels / (across * down)));
  // A bitmap's rows are padded to four bytes.
  const [width, height] = [4 * Math.ceil((across * scale) / 4), Math.ceil(down * scale)];
  const bitmap = library.FPDFBitmap_CreateEx(width, height, greyBitmap, 0, 0);
  if (bitmap === 0) throw new Unreadable('it needs more memory than the limit');
  try {
    library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
    library.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0);
    const start = library.FPDFBitmap_GetBuffer(bitmap);
    return greyPicture(width, height, memoryOf(library).HEAPU8.subarray(start, start + width * height));
  } finally {
    library.FPDFBitmap_Destroy(bitmap);
  }
}
