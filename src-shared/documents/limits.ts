/** A PDF or RTF file is read whole, and so is any document inside an archive. */
export const maxDocumentBytes = 1_000_000_000;

/** All the XML that is unpacked from one document. */
export const maxUnpackedBytes = 2_000_000_000;

/** One document's text, together with the names of its places. */
export const maxTextCharacters = 200_000_000;

export const maxElementDepth = 2000;

/** Between two tags of XML. */
export const maxRunCharacters = 20_000_000;

/** For the process that reads documents and archives. */
export const readerMemoryMb = 2048;

/** A reader that has been silent this long is taken to hang. It speaks after every page or megabyte. */
export const readerSilenceMs = 30_000;

/** For all of one document, pauses apart. It starts anew with each scanned page. */
export const documentTimeMs = 300_000;

/** For recognising the text of one scanned page or picture, pauses apart. */
export const scanTimeMs = 120_000;

/** HTML or JSON is held whole to find what it shows, which takes five times its size. */
export const maxMarkupBytes = 20_000_000;
