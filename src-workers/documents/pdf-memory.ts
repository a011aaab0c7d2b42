import type { WrappedPdfiumModule as Library } from '@embedpdf/pdfium';

/** Each view is replaced whenever the memory grows, so keep none across a call. */
interface Memory {
  readonly HEAPU8: Uint8Array;
  readonly HEAPF32: Float32Array;
  readonly HEAPF64: Float64Array;
}

/** The library's types leave these out. */
export const memoryOf = ({ pdfium }: Library) => pdfium as unknown as Memory;
