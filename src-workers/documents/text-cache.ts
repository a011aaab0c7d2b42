// Extracted text on disk, a file for each document. An entry counts only while its document has the same
// identity, size and times, so nothing has to notice a change.
import { createHash } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { temporarySibling } from '../disk/whole-file';
import type { ExtractedText } from './extracted-text';

/** Raise it whenever an entry's layout, or what a reader extracts, changes. */
const version = 2;
const dayMs = 86_400_000;

/** A search passes over the folder of this name that holds the cache. */
export const cacheFolderName = 'extracted-text';

/** A document's text, or why it has none. */
export type Extraction = ExtractedText | { readonly reason: string };

/** A file on disk as it was at one moment. */
export interface Stamped {
  readonly path: string;
  readonly stamp: string;
  /** Whether a later change is sure to show in the stamp. One within the same tick of the disk's clock would not. */
  readonly isSettled: boolean;
}

interface Header {
  readonly version: number;
  readonly stamp: string;
  readonly reason?: string;
  readonly flows: boolean;
  readonly flaw?: string | undefined;
  readonly lengths: readonly number[];
  readonly crc: number;
}

export function stamped(path: string, { dev, ino, size, mtimeNs, ctimeNs, ctimeMs }: BigIntStats): Stamped {
  const tickMs = ctimeNs % 1_000_000_000n === 0n ? 2100 : 20;
  return {
    path,
    stamp: [APP_VERSION, dev, ino, size, mtimeNs, ctimeNs].join(':'),
    isSettled: Math.abs(Date.now() - Number(ctimeMs)) > tickMs,
  };
}

/** `position` leads to a document inside an archive. */
function entryPath(folder: string, { path }: Stamped, position: readonly number[]): string {
  const key = createHash('sha256').update(JSON.stringify([resolve(path), position]));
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
  return text && places && variants && { text, places, variants, flows: header.flows, flaw: header.flaw };
}

/** An entry that is missing, old or damaged is simply made again. */
export function readCached(
  folder: string,
  file: Stamped,
  position: readonly number[],
): Extraction | undefined {
  const path = native(entryPath(folder, file, position));
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    const extraction = stats && parse(fs.readFileSync(path), file.stamp);
    // The entries that were used longest ago are the first to go.
    if (extraction && Date.now() - stats.mtimeMs > dayMs) fs.utimesSync(path, new Date(), new Date());
    return extraction;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError || systemCode(error)) return undefined;
    throw error;
  }
}

/** Returns the bytes written: none if the file may have changed since it was stamped. */
export function writeCached(
  folder: string,
  file: Stamped,
  position: readonly number[],
  extraction: Extraction,
): number {
  const now = fs.statSync(native(file.path), { bigint: true, throwIfNoEntry: false });
  if (!file.isSettled || !now || stamped(file.path, now).stamp !== file.stamp) return 0;
  const columns = 'reason' in extraction ? [] : [extraction.text, extraction.places, extraction.variants];
  const body = Buffer.concat(columns);
  const header: Header = {
    version,
    stamp: file.stamp,
    ...('reason' in extraction
      ? { ...extraction, flows: false }
      : { flows: extraction.flows, flaw: extraction.flaw }),
    lengths: columns.map((column) => column.length),
    crc: checksumOf(body),
  };
  const entry = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), body]);
  const path = entryPath(folder, file, position);
  const temporary = native(temporarySibling(path));
  fs.mkdirSync(native(folder), { recursive: true, mode: 0o700 });
  try {
    fs.writeFileSync(temporary, entry, { mode: 0o600, flag: 'wx' });
    fs.renameSync(temporary, native(path));
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
  return entry.length;
}
