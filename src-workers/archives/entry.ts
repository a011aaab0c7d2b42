import type { NameEncoding } from '@shared/archives/name-encodings';
import type { Allowance } from './allowance';

export type Chunks = AsyncIterable<Buffer>;

export interface EntryFacts {
  /** Parts joined by `/`. It is the archive's word and may be anything: only `safeParts` makes it fit for a disk. */
  readonly path: string;
  readonly kind: 'file' | 'folder' | 'link' | 'hard-link' | 'special';
  /** Unknown for the one file in a gz, bz2, xz or zst. */
  readonly sizeBytes?: number;
  readonly modifiedMs?: number;
  /** Permission bits. Archives made on Windows have none. */
  readonly mode?: number;
  /** The earlier entry whose content a hard link shares. */
  readonly sameAs?: string;
  readonly isEncrypted?: boolean;
  /** Where the archive's directory tells it. */
  readonly checksum?: number;
}

export interface Entry extends EntryFacts {
  /**
   * A file's bytes, or a link's target. It can be read once, wholly or in part, until the next entry is asked for.
   * The chunks are the caller's to keep. Damage may show only after the last of them, when the checksum is known.
   */
  content(): Chunks;
}

/** What the reader of one format is given beside its bytes. */
export interface Reading {
  readonly allowance: Allowance;
  readonly password?: string;
  /** Told each way of writing the password that is tried on a zip. The last is the one that fitted. */
  readonly onSpelling?: (password: Uint8Array) => void;
  /** Told before the first entry, by an archive that has a directory. It counts all but folders. */
  readonly onListed?: (totals: { bytes: number; files: number }) => void;
  /** For names that do not say what they are written in. Guessed when missing. */
  readonly nameEncoding?: NameEncoding;
}

/** Without `.` parts and doubled or trailing slashes. */
export function tidyPath(path: string): string {
  const parts = path.split('/').filter((part) => part !== '' && part !== '.');
  return (path.startsWith('/') ? '/' : '') + parts.join('/');
}

/**
 * Where an entry goes below the target, or undefined if it would climb out. An absolute path loses its root.
 * Windows drops trailing dots and spaces, and reads a colon as a drive or a stream, so there these become `_`.
 */
export function safeParts(path: string, platform = process.platform): string[] | undefined {
  const isWindows = platform === 'win32';
  const parts = path
    .replace(/^[a-z]:(?=\/)/i, '')
    .split(isWindows ? /[/\\]/ : '/')
    .filter((part) => part !== '' && part !== '.');
  if (parts.some((part) => part === '..' || part.includes('\0'))) return undefined;
  return isWindows ? parts.map((part) => part.replace(/^[. ]+$|:/g, (bad) => '_'.repeat(bad.length))) : parts;
}

export function totalsIn(entries: readonly Pick<EntryFacts, 'kind' | 'sizeBytes'>[]) {
  const files = entries.filter(({ kind }) => kind !== 'folder');
  return { bytes: files.reduce((sum, { sizeBytes = 0 }) => sum + sizeBytes, 0), files: files.length };
}
