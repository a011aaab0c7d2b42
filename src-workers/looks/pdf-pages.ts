// Draws a PDF's pages. PDFium reads only the parts that a page needs, and is built without JavaScript.
import { type Box, type Size, lookLimits } from '@shared/looks/look';
import type { ByteSource } from '../documents/byte-source';
import { memoryOf } from '../documents/pdf-memory';
import { load, whyUnopened } from '../documents/pdfium';
import { damaged } from '../documents/unreadable';
import { refuseIfTooLarge } from '../documents/whole-document';
import { bitmapFile } from './bitmap';

type Library = Awaited<ReturnType<typeof load>>;

/** A page's characters, one UTF-16 unit each. */
export interface PageText {
  readonly text: string;
  /** Undefined for a character that takes no room. */
  boxOf(index: number): Box | undefined;
}

const withAlpha = 4;
const drawing = { annotations: 0x01, asRgba: 0x10 };
/** PDFium maps a page onto whole numbers. */
const gridSteps = 100_000;

export class PdfPages {
  private readonly access: number;
  private readonly scratch: number;
  private source: ByteSource | undefined;
  private opened: { key: string; document: number; info: number; form: number } | undefined;

  static async create(): Promise<PdfPages> {
    return new PdfPages(await load());
  }

  private constructor(private readonly library: Library) {
    const { wasmExports, addFunction } = library.pdfium;
    this.access = wasmExports.malloc(12);
    this.scratch = wasmExports.malloc(32);
    const read = (_self: number, offset: number, target: number, length: number) => {
      const bytes = this.source?.read(offset, length);
      if (bytes) this.memory.set(bytes, target);
      return Number(bytes?.length === length);
    };
    this.view.setUint32(this.access + 4, addFunction(read, 'iiiii'), true);
  }

  /** The document stays parsed for as long as `key` is the same, though its file is opened anew each time. */
  use(source: ByteSource, key: string): void {
    const { library, opened } = this;
    this.source = source;
    if (opened?.key === key) return;
    if (opened) {
      library.PDFiumExt_ExitFormFillEnvironment(opened.form);
      library.PDFiumExt_CloseFormFillInfo(opened.info);
      library.FPDF_CloseDocument(opened.document);
      this.opened = undefined;
    }
    refuseIfTooLarge(source.sizeBytes);
    this.view.setUint32(this.access, source.sizeBytes, true);
    const document = library.FPDF_LoadCustomDocument(this.access, '');
    if (document === 0) throw whyUnopened(library.FPDF_GetLastError());
    const info = library.PDFiumExt_OpenFormFillInfo();
    this.opened = { key, document, info, form: library.PDFiumExt_InitFormFillEnvironment(document, info) };
  }

  get pageCount(): number {
    const count = this.library.FPDF_GetPageCount(this.opened?.document ?? 0);
    if (count === 0) throw damaged('it has no pages');
    return count;
  }

  /** In points. A page that cannot be read gets those of A4, and says why when it is drawn. */
  sizeOf(index: number): Size {
    const { library, scratch } = this;
    const isKnown = library.FPDF_GetPageSizeByIndexF(this.opened?.document ?? 0, index, scratch);
    const [width = 0, height = 0] = this.floats(2);
    return isKnown && width >= 1 && height >= 1 ? { width, height } : { width: 595, height: 842 };
  }

  /** Answers with a BMP file. */
  draw(index: number, wantedWidthPx: number): Uint8Array<ArrayBuffer> {
    const { library } = this;
    const size = this.sizeOf(index);
    const largest = Math.sqrt(lookLimits.drawnPixels / (size.width * size.height));
    const scale = Math.min(wantedWidthPx / size.width, largest);
    const pixels = (points: number) => Math.max(1, Math.round(points * scale));
    const [width, height] = [pixels(size.width), pixels(size.height)];
    return this.withPage(index, (page) => {
      const bitmap = library.FPDFBitmap_CreateEx(width, height, withAlpha, 0, 0);
      const where = [bitmap, page, 0, 0, width, height, 0, drawing.annotations | drawing.asRgba] as const;
      library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffff_ffff);
      library.FPDF_RenderPageBitmap(...where);
      library.FPDF_FFLDraw(this.opened?.form ?? 0, ...where);
      const start = library.FPDFBitmap_GetBuffer(bitmap);
      const file = bitmapFile({
        width,
        height,
        data: this.memory.subarray(start, start + 4 * width * height),
      });
      library.FPDFBitmap_Destroy(bitmap);
      return file;
    });
  }

  withText<T>(index: number, work: (text: PageText) => T): T {
    const { library, scratch } = this;
    return this.withPage(index, (page) => {
      const handle = library.FPDFText_LoadPage(page);
      const characters = Array.from({ length: Math.max(0, library.FPDFText_CountChars(handle)) }, (_, at) =>
        String.fromCharCode(library.FPDFText_GetUnicode(handle, at)),
      );
      const onPage = (x: number, y: number) => {
        library.FPDF_PageToDevice(page, 0, 0, gridSteps, gridSteps, 0, x, y, scratch, scratch + 4);
        const share = (at: number) => this.view.getInt32(at, true) / gridSteps;
        return [share(scratch), share(scratch + 4)] as const;
      };
      const boxOf = (at: number): Box | undefined => {
        library.FPDFText_GetLooseCharBox(handle, at, scratch);
        const [left = 0, top = 0, right = 0, bottom = 0] = this.floats(4);
        if (left === right || top === bottom) return undefined;
        const [[x1, y1], [x2, y2]] = [onPage(left, top), onPage(right, bottom)];
        return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1)];
      };
      try {
        return work({ text: characters.join(''), boxOf });
      } finally {
        library.FPDFText_ClosePage(handle);
      }
    });
  }

  private withPage<T>(index: number, work: (page: number) => T): T {
    const { library } = this;
    const { document = 0, form = 0 } = this.opened ?? {};
    const page = library.FPDF_LoadPage(document, index);
    if (page === 0) throw damaged(`page ${index + 1} cannot be read`);
    library.FORM_OnAfterLoadPage(page, form);
    try {
      return work(page);
    } finally {
      library.FORM_OnBeforeClosePage(page, form);
      library.FPDF_ClosePage(page);
    }
  }

  private get memory(): Uint8Array {
    return memoryOf(this.library).HEAPU8;
  }

  private get view(): DataView {
    return new DataView(this.memory.buffer);
  }

  private floats(count: number): number[] {
    return [...new Float32Array(this.memory.buffer, this.scratch, count)];
  }
}
