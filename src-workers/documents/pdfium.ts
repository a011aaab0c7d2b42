// Loads PDFium, and wraps the few of its C functions that reading text needs.
import { type WrappedPdfiumModule as Library, init } from '@embedpdf/pdfium';
import { builtFile } from '../built-file';
import { appFs } from '../disk/fs';
import type { ByteSource } from './byte-source';
import type { Picture } from './ocr/protocol';
import { charactersOf } from './pdf-characters';
import { memoryOf } from './pdf-memory';
import { drawPage, isScan } from './pdf-scans';
import type { PageCharacters } from './pdf-words';
import { Unreadable, damaged, passwordProtected } from './unreadable';

export interface Annotation {
  readonly kind: 'comment' | 'form field';
  readonly text: string;
}

const errors = { password: 4, security: 5 };
const subtypes = { link: 2, popup: 16, widget: 20 };
/** Combo boxes, list boxes and text fields. A button's value is only a name for its state. */
const textFieldTypes = new Set([4, 5, 6]);
const scratchBytes = 32;
const copiedBytes = 16 * 1024 * 1024;

let loading: Promise<Library> | undefined;

export async function load(): Promise<Library> {
  // Without its binary it would ask a server for one.
  const library = await init({
    wasmBinary: new Uint8Array(appFs.readFileSync(builtFile('pdfium.wasm'))).buffer,
  });
  library.PDFiumExt_Init();
  return library;
}

/** For the code that PDFium gives after it has refused a document. */
export function whyUnopened(error: number): Unreadable {
  if (error === errors.security) return new Unreadable('it is protected by DRM or a certificate');
  return error === errors.password ? passwordProtected() : damaged('its structure is broken');
}

export class Pdf {
  private readonly bytes: number;
  private readonly scratch: number;
  private readonly document: number;
  private form: { readonly info: number; readonly handle: number } | undefined;

  /** `work` must be done with the document when it resolves. */
  static async open(source: ByteSource, work: (pdf: Pdf) => Promise<void>): Promise<void> {
    const library = await (loading ??= load());
    try {
      const pdf = new Pdf(library, source);
      try {
        await work(pdf);
      } finally {
        pdf.close();
      }
    } catch (error) {
      // After a trap its memory may be in any state.
      if (!(error instanceof Unreadable)) loading = undefined;
      throw error;
    }
  }

  private constructor(
    private readonly library: Library,
    source: ByteSource,
  ) {
    this.bytes = this.allocate(source.sizeBytes + scratchBytes + 8);
    this.scratch = Math.ceil((this.bytes + source.sizeBytes) / 8) * 8;
    for (let at = 0; at < source.sizeBytes; at += copiedBytes)
      memoryOf(this.library).HEAPU8.set(source.read(at, copiedBytes), this.bytes + at);
    this.document = library.FPDF_LoadMemDocument(this.bytes, source.sizeBytes, '');
    if (this.document !== 0) return;
    const error = library.FPDF_GetLastError();
    library.pdfium.wasmExports.free(this.bytes);
    throw whyUnopened(error);
  }

  get pageCount(): number {
    return this.library.FPDF_GetPageCount(this.document);
  }

  /** Undefined if the page cannot be read. `index` counts from 0. */
  readPage<T>(
    index: number,
    work: (characters: PageCharacters, annotations: Annotation[], isScan: boolean) => T,
  ): T | undefined {
    const { library } = this;
    const page = library.FPDF_LoadPage(this.document, index);
    const text = page && library.FPDFText_LoadPage(page);
    try {
      if (!text) return undefined;
      const characters = charactersOf(library, text, this.scratch);
      return work(
        characters,
        this.annotationsOf(page),
        isScan(library, page, characters.codes.length, this.scratch),
      );
    } finally {
      if (text) library.FPDFText_ClosePage(text);
      if (page) library.FPDF_ClosePage(page);
    }
  }

  /** For a page that could be read. */
  drawPage(index: number): Picture {
    const page = this.library.FPDF_LoadPage(this.document, index);
    try {
      return drawPage(this.library, page);
    } finally {
      this.library.FPDF_ClosePage(page);
    }
  }

  private allocate(bytes: number): number {
    const address = this.library.pdfium.wasmExports.malloc(bytes);
    if (address === 0) throw new Unreadable('it needs more memory than the limit');
    return address;
  }

  private close(): void {
    const { library, form } = this;
    if (form) {
      library.PDFiumExt_ExitFormFillEnvironment(form.handle);
      library.PDFiumExt_CloseFormFillInfo(form.info);
    }
    library.FPDF_CloseDocument(this.document);
    library.pdfium.wasmExports.free(this.bytes);
  }

  /** `get` is called twice: for the length, and to fill a buffer with UTF-16. */
  private stringFrom(get: (address: number, bytes: number) => number): string {
    const bytes = get(0, 0);
    if (bytes <= 2) return '';
    const address = this.allocate(bytes);
    get(address, bytes);
    const text = Buffer.from(memoryOf(this.library).HEAPU8.buffer, address, bytes - 2).toString('utf16le');
    this.library.pdfium.wasmExports.free(address);
    return text;
  }

  private fieldValue(annotation: number): string {
    const { library } = this;
    if (!this.form) {
      const info = library.PDFiumExt_OpenFormFillInfo();
      this.form = { info, handle: library.PDFiumExt_InitFormFillEnvironment(this.document, info) };
    }
    const { handle } = this.form;
    const type = library.FPDFAnnot_GetFormFieldType(handle, annotation);
    // A field that the document's form does not list, as after joining two PDFs, still shows its own value.
    if (type < 0)
      return /^(Tx|Ch)$/.test(this.entryOf(annotation, 'FT')) ? this.entryOf(annotation, 'V') : '';
    if (!textFieldTypes.has(type)) return '';
    return this.stringFrom((address, bytes) =>
      library.FPDFAnnot_GetFormFieldValue(handle, annotation, address, bytes),
    );
  }

  private entryOf(annotation: number, key: string): string {
    return this.stringFrom((address, bytes) =>
      this.library.FPDFAnnot_GetStringValue(annotation, key, address, bytes),
    );
  }

  private annotationsOf(page: number): Annotation[] {
    const { library } = this;
    const annotations: Annotation[] = [];
    for (let index = 0, count = library.FPDFPage_GetAnnotCount(page); index < count; index++) {
      const annotation = library.FPDFPage_GetAnnot(page, index);
      const subtype = library.FPDFAnnot_GetSubtype(annotation);
      if (subtype === subtypes.widget)
        annotations.push({ kind: 'form field', text: this.fieldValue(annotation) });
      // A pop-up repeats its comment, and a link's contents describe it for screen readers.
      else if (subtype !== subtypes.popup && subtype !== subtypes.link)
        annotations.push({ kind: 'comment', text: this.entryOf(annotation, 'Contents') });
      library.FPDFPage_CloseAnnot(annotation);
    }
    return annotations;
  }
}
