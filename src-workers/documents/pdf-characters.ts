// The characters of a PDF's page, and where they are drawn.
import type { WrappedPdfiumModule as Library } from '@embedpdf/pdfium';
import { memoryOf } from './pdf-memory';
import type { PageCharacters } from './pdf-words';

/** Called for each character, the library's wrappers would cost several times what these do. */
type Unwrapped = Pick<Library, Extract<keyof Library, `FPDFText_Get${string}`>>;

/** `text` is the page's text object, and `scratch` the address of 24 free bytes, at a multiple of 8. */
export function charactersOf(library: Library, text: number, scratch: number): PageCharacters {
  const memory = memoryOf(library);
  const {
    FPDFText_GetUnicode: codeOf,
    FPDFText_GetLooseCharBox: readBox,
    FPDFText_GetMatrix: readMatrix,
    FPDFText_GetFontSize: fontSizeOf,
    FPDFText_GetCharOrigin: readOrigin,
  } = library.pdfium.wasmExports as unknown as Unwrapped;
  const codes = new Uint32Array(Math.max(0, library.FPDFText_CountChars(text)));
  for (let index = 0; index < codes.length; index++) codes[index] = codeOf(text, index);
  const boxes = new Float32Array(4 * codes.length);
  const hasBox = new Uint8Array(codes.length);
  const float = (index: number) => memory.HEAPF32[scratch / 4 + index] as number;
  const double = (index: number) => memory.HEAPF64[scratch / 8 + index] as number;
  const length = (x: number, y: number) => Math.sqrt(x * x + y * y);
  return {
    codes,
    boxesWith(index) {
      if (hasBox[index]) return boxes;
      readBox(text, index, scratch);
      for (let side = 0; side < 4; side++) boxes[4 * index + side] = float(side);
      hasBox[index] = 1;
      return boxes;
    },
    settingOf(index) {
      readMatrix(text, index, scratch);
      const scale = length(float(0), float(1));
      const cos = scale > 0 ? float(0) / scale : 1;
      const sin = scale > 0 ? float(1) / scale : 0;
      const size = Math.abs(fontSizeOf(text, index)) * length(float(2), float(3));
      readOrigin(text, index, scratch, scratch + 8);
      return { cos, sin, size, height: double(1) * cos - double(0) * sin };
    },
  };
}
