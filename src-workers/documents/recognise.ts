// Tells documents by their content. The name only settles what damaged content leaves open.
import { systemCode } from '../disk/errors';
import type { ByteSource } from './byte-source';
import { CompoundFile, isCompound } from './compound-file';
import { mailFormat } from './mail/recognise';
import { listParts } from './zip-parts';

/** Plain text in the encoding that it names. */
export type DecodedFormat = `text in ${string}`;

export type DocumentFormat =
  | DecodedFormat
  | 'docx'
  | 'xlsx'
  | 'pptx'
  | 'opendocument'
  | 'epub'
  | 'rtf'
  | 'pdf'
  | 'picture'
  | 'doc'
  | 'xls'
  | 'xlsb'
  | 'ppt'
  | 'mail'
  | 'outlook'
  | 'encrypted-office';

export const isDecoded = (kind: string | undefined): kind is DecodedFormat =>
  kind?.startsWith('text in ') ?? false;

export const isMessage = (kind: string | undefined) => kind === 'mail' || kind === 'outlook';

/** What the first bytes say. A zip or a compound file may or may not be a document. */
export type Signature = DecodedFormat | 'pdf' | 'picture' | 'rtf' | 'mail' | 'xls' | 'zip' | 'compound';

const byExtension: readonly (readonly [RegExp, DocumentFormat])[] = [
  [/\.do[ct][xm]$/i, 'docx'],
  [/\.xl[st][xm]$/i, 'xlsx'],
  [/\.p(pt|ps|ot)[xm]$/i, 'pptx'],
  [/\.o[dt][tspg]$/i, 'opendocument'],
  [/\.epub$/i, 'epub'],
  [/\.pdf$/i, 'pdf'],
  [/\.doc$/i, 'doc'],
  [/\.xls$/i, 'xls'],
  [/\.xlsb$/i, 'xlsb'],
  [/\.pp[ts]$/i, 'ppt'],
  [/\.(msg|oft)$/i, 'outlook'],
];

export function formatByName(name: string): DocumentFormat | undefined {
  // Office and macOS keep notes about a document in files that are named after it.
  if (/(^|[\\/])(~\$|\._)[^\\/]*$/.test(name)) return undefined;
  return byExtension.find(([extension]) => extension.test(name))?.[1];
}

const inspectedUnits = 64;

/** With a byte order mark, or else if it starts with words, as a table of numbers does not. */
function isUtf32(head: Buffer): boolean {
  if (head.length < 4 || (head.readUInt16LE(0) !== 0 && head.readUInt16LE(2) !== 0)) return false;
  const read = (index: number) =>
    head.readUInt16LE(2) === 0 ? head.readUInt32LE(4 * index) : head.readUInt32BE(4 * index);
  const units = Array.from({ length: Math.min(inspectedUnits, Math.floor(head.length / 4)) }, (_, index) =>
    read(index),
  );
  if (units.some((unit) => unit < 9 || unit > 0x10ffff)) return false;
  const text = String.fromCodePoint(...units);
  return (
    text.startsWith('\uFEFF') || (/\p{L}{3}/u.test(text) && /\s/.test(text) && !/[^\P{C}\s]/u.test(text))
  );
}

export function signatureOf(head: Buffer, name: string): Signature | undefined {
  const start = head.toString('latin1', 0, 8);
  if (/^%PDF-\d/.test(start)) return 'pdf';
  if (/^(\xef\xbb\xbf)?\{\\rtf/.test(start)) return 'rtf';
  if (start.startsWith('PK\x03\x04')) return 'zip';
  if (isUtf32(head)) return 'text in utf-32';
  if (isCompound(head)) return 'compound';
  // Before Excel 5, and from some exporters, a workbook's records come without a container.
  if (
    head[0] === 0x09 &&
    /^09(0[0248])(0[468]|10)00/.test(head.toString('hex', 0, 4)) &&
    formatByName(name) === 'xls'
  )
    return 'xls';
  if (mailFormat(head, name) === 'mail') return 'mail';
  // PDF readers accept up to a kilobyte of anything before the header.
  return /\.pdf$/i.test(name) && head.subarray(0, 1024).includes('%PDF-') ? 'pdf' : undefined;
}

const byMainPart: readonly (readonly [RegExp, DocumentFormat])[] = [
  [/^word\/document\d*\.xml$/, 'docx'],
  [/^xl\/workbook\.xml$/, 'xlsx'],
  [/^xl\/workbook\.bin$/, 'xlsb'],
  [/^ppt\/presentation\.xml$/, 'pptx'],
];

function zipFormat(source: ByteSource, name: string): DocumentFormat | undefined {
  let parts: ReturnType<typeof listParts>;
  try {
    parts = listParts(source);
  } catch (error) {
    if (systemCode(error)) throw error;
    // Whichever reader gets it says what is wrong.
    return formatByName(name);
  }
  const names = [...parts.keys()];
  const office = byMainPart.find(([main]) => names.some((part) => main.test(part)));
  if (office) return office[1];
  if (parts.has('meta-inf/container.xml') && names.some((part) => part.endsWith('.opf'))) return 'epub';
  const hasContent = parts.has('content.xml') || parts.has('encrypted-package');
  if (hasContent && (parts.has('mimetype') || parts.has('meta-inf/manifest.xml'))) return 'opendocument';
  return parts.has('[content_types].xml') || hasContent ? formatByName(name) : undefined;
}

const byMainStream: readonly (readonly [string, DocumentFormat])[] = [
  ['EncryptedPackage', 'encrypted-office'],
  ['EncryptedSummary', 'encrypted-office'],
  ['WordDocument', 'doc'],
  ['Workbook', 'xls'],
  ['Book', 'xls'],
  ['PowerPoint Document', 'ppt'],
  ['__properties_version1.0', 'outlook'],
];

function compoundFormat(source: ByteSource, name: string): DocumentFormat | undefined {
  try {
    const file = new CompoundFile(source);
    return byMainStream.find(([stream]) => file.has(stream))?.[1];
  } catch (error) {
    if (systemCode(error)) throw error;
    return formatByName(name);
  }
}

/** Undefined for a zip or a compound file that is no document. */
export function formatOf(signature: Signature, source: ByteSource, name: string): DocumentFormat | undefined {
  if (signature === 'zip') return zipFormat(source, name);
  if (signature === 'compound') return compoundFormat(source, name);
  return signature;
}
