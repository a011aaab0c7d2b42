// Loads PDF.js. Its "legacy" build, meant for Node, brings slow polyfills and a native canvas; for text, the
// ordinary build lacks only one function on Node 20.
import { builtFile } from '../built-file';
import { appFs } from '../disk/fs';

if (!('withResolvers' in Promise)) {
  const withResolvers = () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  };
  Object.assign(Promise, { withResolvers });
}

/** Fonts for Chinese, Japanese and Korean often name one of Adobe's character maps instead of bringing their own. */
class CharacterMaps {
  async fetch({ name }: { name: string }) {
    if (!/^[\w-]+$/.test(name)) throw new Error(`Unknown character map ${name}`);
    return {
      cMapData: new Uint8Array(appFs.readFileSync(builtFile(`cmaps/${name}.bcmap`))),
      isCompressed: true,
    };
  }
}

/** The shapes of the standard fonts are needed only for drawing. */
class NoFontShapes {
  async fetch() {
    return null;
  }
}

export async function openPdf(bytes: Buffer) {
  // Once its worker module is loaded, PDF.js runs that on this thread instead of looking for the file.
  const [{ getDocument }] = await Promise.all([
    import('pdfjs-dist'),
    import('pdfjs-dist/build/pdf.worker.mjs'),
  ]);
  // PDF.js takes the memory over, so it must not be shared with anything else.
  const isAlone = bytes.byteLength === bytes.buffer.byteLength;
  return getDocument({
    data: isAlone ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes),
    CMapReaderFactory: CharacterMaps,
    StandardFontDataFactory: NoFontShapes,
    isEvalSupported: false,
    useWorkerFetch: false,
    useSystemFonts: false,
    disableFontFace: true,
    verbosity: 0,
  });
}
