// Pictures of text, as a scanner would make them. PDFium draws them, since it brings its own fonts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { init } from '@embedpdf/pdfium';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { root } from '../../scripts/setup/project.mjs';
import { pdfOf, pdfOfStreams } from './documents';

const [width, height, scale] = [1200, 400, 3];

/** Grey pixels, row by row. */
type Scan = Buffer;

let loading;

/** The text must be Latin-1. */
export async function scanOf(text: string): Promise<Scan> {
  const wasmBinary = readFileSync(join(root, 'node_modules/@embedpdf/pdfium/dist/pdfium.wasm'));
  const library = await (loading ??= init({ wasmBinary }));
  library.PDFiumExt_Init();
  const pdf = pdfOf(text);
  const address = library.pdfium.wasmExports.malloc(pdf.length);
  library.pdfium.HEAPU8.set(pdf, address);
  const page = library.FPDF_LoadPage(library.FPDF_LoadMemDocument(address, pdf.length, ''), 0);
  const bitmap = library.FPDFBitmap_CreateEx(width, height, 1, 0, 0);
  library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  library.FPDF_RenderPageBitmap(bitmap, page, 0, 0, 595 * scale, 842 * scale, 0, 0);
  const start = library.FPDFBitmap_GetBuffer(bitmap);
  return Buffer.from(library.pdfium.HEAPU8.subarray(start, start + width * height));
}

const inColour = (scan: Scan) => ({
  width,
  height,
  data: Buffer.from(Uint32Array.from(scan, (grey) => 0xff000000 + grey * 0x010101).buffer),
});

export const pngOf = (scan: Scan) => PNG.sync.write(Object.assign(new PNG(), inColour(scan)));

export const jpegOf = (scan: Scan) => jpeg.encode(inColour(scan), 90).data;

/** A page for each scan, either plain or compressed as JPEG. */
export function tiffOf(scans: Scan[], asJpeg = false) {
  const pieces = [Buffer.from('II*\0\x08\0\0\0', 'latin1')];
  let offset = 8;
  for (const [index, scan] of scans.entries()) {
    const pixels = asJpeg ? jpegOf(scan) : scan;
    const directory = Buffer.alloc(2 + 9 * 12 + 4);
    const tags = {
      256: width,
      257: height,
      258: 8,
      259: asJpeg ? 7 : 1,
      262: asJpeg ? 6 : 1,
      273: offset + directory.length,
      277: asJpeg ? 3 : 1,
      278: height,
      279: pixels.length,
    };
    let at = directory.writeUInt16LE(9);
    for (const [tag, value] of Object.entries(tags))
      for (const word of [Number(tag) + 0x40000, 1, value]) at = directory.writeUInt32LE(word, at);
    offset += directory.length + pixels.length;
    directory.writeUInt32LE(index + 1 < scans.length ? offset : 0, at);
    pieces.push(directory, pixels);
  }
  return Buffer.concat(pieces);
}

/** A string is a page of real text. */
export function scannedPdfOf(...pages: (Scan | string)[]) {
  const picture = (scan: Scan) =>
    `q 400 0 0 133 60 600 cm BI /W ${width} /H ${height} /BPC 8 /CS /G ID ${scan.toString('latin1')} EI Q`;
  return pdfOfStreams(
    pages.map((page) =>
      typeof page === 'string' ? `BT /F1 11 Tf 60 790 Td (${page}) Tj ET` : picture(page),
    ),
  );
}
