// Extracted text on disk, a file for each document. An entry counts only while its document has the same
// identity, size and times, so nothing has to notice a change.
import { createHash } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { isSettled, keepsChangeTime } from '../disk/disk-kind';
import { Draft } from '../disk/draft';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { identityOf } from '../disk/inspect';
import { native } from '../disk/lossless';
import { privateMode } from '../disk/open';
import type { ExtractedText } from './extracted-text';
import { type Language, readingKey } from './ocr/protocol';

/** Raise it whenever an entry's layout, or what a reader extracts, changes. */
export const version = 4;
const dayMs = 86_400_000;
const checksumChunkBytes = 262_144;

/** A search passes over the folder of this name that holds the cache. */
export const cacheFolderName = 'extracted-text';
/** It lies beside that one. */
export const indexFolderName = 'indexes';

/** A document's text, or why it has none. */
export type Extraction = ExtractedText | { readonly reason: string };

/** A file on disk as it was at one moment. */
export interface Stamped {
  readonly path: string;
  stamp(): string;
  isUnchanged(): boolean;
  /** Whether a later change is sure to show in the stamp. */
  readonly isSettled: boolean;
}

interface Header {
  readonly version: number;
  readonly stamp: string;
  readonly reason?: string;
  readonly flows: boolean;
  readonly hasAttachments: boolean;
  readonly hasScans: boolean;
  readonly flaw?: string | undefined;
  readonly lengths: readonly number[];
  readonly crc: number;
}

/** Where a disk has no change time, as FAT has not, a copy with the same size and date shows only in its bytes. */
function checksumOfFile(descriptor: number): number {
  const chunk = Buffer.allocUnsafe(checksumChunkBytes);
  let checksum = 0;
  for (let at = 0, length; (length = fs.readSync(descriptor, chunk, 0, chunk.length, at)) > 0; at += length)
    checksum = crc32(chunk.subarray(0, length), checksum);
  return checksum;
}

const timesOf = (stats: BigIntStats) => [stats.size, stats.mtimeNs, stats.ctimeNs].join(':');

/** For a file that is open, and stays so for as long as the result is used. */
export function stamped(path: string, descriptor: number, stats: BigIntStats): Stamped {
  let stamp: string | undefined;
  const identity = () => (keepsChangeTime(path, stats) ? identityOf(stats) : checksumOfFile(descriptor));
  return {
    path,
    // An archive may be large and hold no document at all.
    stamp: () => (stamp ??= [APP_VERSION, identity(), timesOf(stats)].join(':')),
    isUnchanged: () => timesOf(fs.fstatSync(descriptor, { bigint: true })) === timesOf(stats),
    isSettled: isSettled(stats),
  };
}

/** `position` leads to a document inside an archive. Text that was recognised in `languages` is kept apart. */
function entryPath(
  folder: string,
  { path }: Stamped,
  position: readonly number[],
  languages?: readonly Language[],
): string {
  const key = createHash('sha256').update(
    JSON.stringify([resolve(path), position, ...(languages ? [readingKey(languages)] : [])]),
  );
  return join(folder, key.digest('hex').slice(0, 32));
}

const checksumOf = (bytes: Buffer) => (bytes.length > 0 ? crc32(bytes) : 0);

function parse(entry: Buffer, stamp: string): Extraction | undefined {
  let at = entry.indexOf(0x0a) + 1;
  const header = JSON.parse(entry.toString('utf8', 0, at)) as Header;
  if (header.version !== version || header.stamp !== stamp || header.crc !== checksumOf(entry.subarray(at)))
    return undefined;
  if (header.reason !== undefined) return { reason: header.reason };
  const [text, places, variants] = header.lengths.map((length) => entry.subarray(at, (at += length)));
  const { flows, flaw, hasAttachments, hasScans } = header;
  return text && places && variants && { text, places, variants, flows, flaw, hasAttachments, hasScans };
}

/** An entry that is missing, old or damaged is simply made again. */
function readEntry(entry: string, file: Stamped): Extraction | undefined {
  const path = native(entry);
  try {
    // Also where there is no entry: it must be from before the text is extracted.
    const stamp = file.stamp();
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    const extraction = stats && parse(fs.readFileSync(path), stamp);
    // The entries that were used longest ago are the first to go.
    if (extraction && Date.now() - stats.mtimeMs > dayMs) fs.utimesSync(path, new Date(), new Date());
    return extraction;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError || systemCode(error)) return undefined;
    throw error;
  }
}

const hasScans = (extraction: Extraction): boolean => 'text' in extraction && extraction.hasScans;

/** With `languages`, only text whose scans were read in those will do. */
export function readCached(
  folder: string,
  file: Stamped,
  position: readonly number[],
  languages?: readonly Language[],
): Extraction | undefined {
  const plain = readEntry(entryPath(folder, file, position), file);
  if (!languages || (plain && !hasScans(plain))) return plain;
  return readEntry(entryPath(folder, file, position, languages), file);
}

/** Returns the bytes written: none if the file may have changed since it was stamped. */
export function writeCached(
  folder: string,
  file: Stamped,
  position: readonly number[],
  extraction: Extraction,
  languages?: readonly Language[],
): number {
  const stamp = file.stamp();
  if (!file.isSettled || !file.isUnchanged()) return 0;
  const columns = 'reason' in extraction ? [] : [extraction.text, extraction.places, extraction.variants];
  const body = Buffer.concat(columns);
  const header: Header = {
    version,
    stamp,
    ...('reason' in extraction
      ? { ...extraction, flows: false, hasAttachments: false, hasScans: false }
      : {
          flows: extraction.flows,
          flaw: extraction.flaw,
          hasAttachments: extraction.hasAttachments,
          hasScans: extraction.hasScans,
        }),
    lengths: columns.map((column) => column.length),
    crc: checksumOf(body),
  };
  const entry = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), body]);
  const isAlikeWithout = 'text' in extraction && !extraction.hasScans;
  const path = entryPath(folder, file, position, isAlikeWithout ? undefined : languages);
  const draft = Draft.beside(path);
  fs.mkdirSync(native(folder), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(draft.open(privateMode).descriptor, entry);
    // An entry that a power cut has damaged fails its checksum, so none is flushed.
    draft.close(false);
    draft.overwrite(path);
  } finally {
    draft.abandon();
  }
  return entry.length;
}
