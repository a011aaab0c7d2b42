// Only for the reader process: these parsers can hang or run out of memory on other people's files.
import { reasonOf, systemCode } from '../disk/errors';
import type { ByteSource } from './byte-source';
import { type ExtractedText, TextBuilder } from './extracted-text';
import type { Checkpoint, FormatReader, ScanReader } from './format';
import { type DecodedFormat, type DocumentFormat, isDecoded } from './recognise';
import { Damaged, Unreadable, damaged } from './unreadable';

const readers: Record<Exclude<DocumentFormat, DecodedFormat>, () => Promise<{ read: FormatReader }>> = {
  docx: () => import('./formats/docx'),
  xlsx: () => import('./formats/xlsx'),
  pptx: () => import('./formats/pptx'),
  opendocument: () => import('./formats/opendocument'),
  epub: () => import('./formats/epub'),
  rtf: () => import('./formats/rtf'),
  pdf: () => import('./formats/pdf'),
  picture: () => import('./formats/picture'),
  doc: () => import('./formats/doc'),
  xls: () => import('./formats/xls'),
  xlsb: () => import('./formats/xlsb'),
  ppt: () => import('./formats/ppt'),
  mail: () => import('./formats/mail'),
  outlook: () => import('./formats/outlook'),
  'encrypted-office': () => import('./formats/encrypted-office'),
};

/** Throws an Unreadable for what is wrong with the document, and passes on what is wrong with the disk. */
export async function extractText(
  format: DocumentFormat,
  source: ByteSource,
  checkpoint: Checkpoint,
  readScan?: ScanReader,
): Promise<ExtractedText> {
  const read = isDecoded(format)
    ? (await import('./formats/decoded')).readerOf(format.replace('text in ', ''))
    : (await readers[format]()).read;
  const output = new TextBuilder();
  try {
    await read({ source, output, checkpoint, readScan });
  } catch (error) {
    if (systemCode(error) || (error instanceof Unreadable && !(error instanceof Damaged))) throw error;
    // Reading past the end of a record is how most damage shows in a binary format.
    const detail =
      error instanceof RangeError ? 'its structure is broken' : reasonOf(error).replace(/\.$/, '');
    const damage = error instanceof Damaged ? error : damaged(detail);
    if (output.isEmpty) throw damage;
    return { ...output.finish(), flaw: `${damage.message}, so only part of it was searched` };
  }
  return output.finish();
}
