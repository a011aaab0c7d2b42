// Tells documents by their content. The name only settles what damaged content leaves open.
import { systemCode } from '../disk/errors';
import type { ByteSource } from './byte-source';
import { isEncryptedCompound } from './compound-file';
import { listParts } from './zip-parts';

export type DocumentFormat =
  'docx' | 'xlsx' | 'pptx' | 'opendocument' | 'epub' | 'rtf' | 'pdf' | 'encrypted-office';

/** What the first bytes say. A zip or a compound file may or may not be a document. */
export type Signature = 'pdf' | 'rtf' | 'zip' | 'compound';

const byExtension: readonly (readonly [RegExp, DocumentFormat])[] = [
  [/\.do[ct][xm]$/i, 'docx'],
  [/\.xl[st][xm]$/i, 'xlsx'],
  [/\.p(pt|ps|ot)[xm]$/i, 'pptx'],
  [/\.o[dt][tspg]$/i, 'opendocument'],
  [/\.epub$/i, 'epub'],
  [/\.pdf$/i, 'pdf'],
];

export function formatByName(name: string): DocumentFormat | undefined {
  // Office and macOS keep notes about a document in files that are named after it.
  if (/(^|[\\/])(~\$|\._)[^\\/]*$/.test(name)) return undefined;
  return byExtension.find(([extension]) => extension.test(name))?.[1];
}

export function signatureOf(head: Buffer, name: string): Signature | undefined {
  const start = head.toString('latin1', 0, 8);
  if (/^%PDF-\d/.test(start)) return 'pdf';
  if (/^(\xef\xbb\xbf)?\{\\rtf/.test(start)) return 'rtf';
  if (start.startsWith('PK\x03\x04')) return 'zip';
  if (start === '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1') return 'compound';
  // PDF readers accept up to a kilobyte of anything before the header.
  return /\.pdf$/i.test(name) && head.subarray(0, 1024).includes('%PDF-') ? 'pdf' : undefined;
}

const byMainPart: readonly (readonly [RegExp, DocumentFormat])[] = [
  [/^word\/document\d*\.xml$/, 'docx'],
  [/^xl\/workbook\.xml$/, 'xlsx'],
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

/** Undefined for a zip or a compound file that is no document. */
export function formatOf(signature: Signature, source: ByteSource, name: string): DocumentFormat | undefined {
  if (signature === 'zip') return zipFormat(source, name);
  if (signature === 'compound') return isEncryptedCompound(source) ? 'encrypted-office' : undefined;
  return signature;
}
