// Reads any archive as a stream of entries, in bounded memory. It parses other people's files, so it belongs in a
// child process. It needs no file of its own, except to set aside a large zip or 7z that is inside another archive.
import { maxNesting } from '@shared/archives/limits';
import { UserError } from '@shared/failure';
import { isCompound } from '../documents/compound-file';
import { formatOf, isMessage } from '../documents/recognise';
import { asBuffer } from '../text/codec';
import { Allowance } from './allowance';
import { ChunkCursor } from './chunks';
import { decompress } from './decompress';
import type { Chunks, Entry, Reading } from './entry';
import { openArchive, watched } from './open-archive';
import { read7z } from './read-7z';
import { blockBytes, readTar } from './read-tar';
import {
  type ArchiveFormat,
  archiveFormat,
  discRecognitionBytes,
  isTarHeader,
  recognitionBytesFor,
} from './recognise';
import { type Seekable, rangeOf, seekableBytes, spool } from './seekable';

export interface ArchiveEntry extends Entry {
  /** Of the archive that holds it. Only a file that was compressed alone has gz, bz2, xz or zst. */
  readonly format: ArchiveFormat;
  /** Reads this entry as an archive, within the limits of the outermost. Pass the content if it has been begun. */
  entries(content?: Chunks | Uint8Array, options?: Omit<Reading, 'allowance'>): AsyncGenerator<ArchiveEntry>;
}

export interface ReadOptions extends Omit<Reading, 'allowance'> {
  /** The archive's own, which names the file in a gz, bz2, xz or zst. By default the end of its path. */
  readonly name?: string;
  /** Told of each read from the outermost archive, for progress. The sum may exceed its size. */
  readonly onRead?: (bytes: number) => void;
}

interface Level extends Reading {
  readonly name: string;
  readonly depth: number;
}

function withoutSuffix(name: string): string {
  return name.replace(/(?<=.)\.(gz|gzip|bz2?|xz|zstd?|7z)$/i, '').replace(/\.t(gz|bz2?|xz|zst)$/i, '.tar');
}

async function* tagged(
  entries: AsyncIterable<Entry> | Entry[],
  format: ArchiveFormat,
  level: Level,
): AsyncGenerator<ArchiveEntry> {
  for await (const entry of entries) {
    yield {
      ...entry,
      format,
      entries: (content = entry.content(), options) =>
        readLevel(content instanceof Uint8Array ? seekableBytes(asBuffer(content)) : content, {
          ...level,
          onListed: undefined,
          ...options,
          name: entry.path.slice(entry.path.lastIndexOf('/') + 1),
          depth: level.depth + 1,
        }),
    };
    if (level.allowance.refusal) throw level.allowance.refusal;
  }
}

async function* readCompressed(
  chunks: Chunks,
  format: ArchiveFormat,
  level: Level,
): AsyncGenerator<ArchiveEntry> {
  const cursor = new ChunkCursor(level.allowance.metered(chunks));
  try {
    const head = await cursor.look(blockBytes);
    const path = withoutSuffix(level.name);
    const isEmptyTar = /\.tar$/i.test(path) && head.length === blockBytes && head.every((byte) => byte === 0);
    if (isTarHeader(head) || isEmptyTar) yield* tagged(readTar(cursor, level), 'tar', level);
    else yield* tagged([{ path, kind: 'file', content: () => cursor.rest() }], format, level);
  } finally {
    await cursor.close();
  }
}

/** Under another name, its first bytes do not tell it from an old Office file. */
function isOutlookMessage(source: Seekable, head: Buffer): boolean {
  return isCompound(head) && formatOf('compound', source, '') === 'outlook';
}

async function* readLevel(source: Seekable | Chunks, level: Level): AsyncGenerator<ArchiveEntry> {
  const given = 'sizeBytes' in source ? source : undefined;
  const cursor = new ChunkCursor(
    'sizeBytes' in source ? rangeOf(source) : source,
    given && ((position) => rangeOf(given, position)),
  );
  let spooled: Seekable | undefined;
  try {
    if (level.depth > maxNesting)
      throw new UserError('too-large', `It is nested in more than ${maxNesting} archives.`);
    const head = given?.read(0, discRecognitionBytes) ?? (await cursor.look(recognitionBytesFor(level.name)));
    const format =
      archiveFormat(head, level.name) ?? (given && isOutlookMessage(given, head) ? 'outlook' : undefined);
    if (format === undefined)
      throw new UserError(
        'not-a-folder',
        'It is not a zip, tar, gz, bz2, xz, zst, 7z, rar, cab or iso archive.',
      );
    if (format === 'tar') yield* tagged(readTar(cursor, level), format, level);
    else if (format === 'mbox')
      yield* tagged((await import('./read-mail')).readMailbox(cursor, level), format, level);
    else if (isMessage(format))
      yield* tagged((await import('./read-mail')).readAttachments(cursor, format, level), format, level);
    else if (
      format === 'zip' ||
      format === '7z' ||
      format === 'rar' ||
      format === 'cab' ||
      format === 'iso'
    ) {
      const bytes = given ?? (spooled = await spool(cursor.rest()));
      const entries =
        format === 'zip' && !bytes.volumes
          ? (await import('./read-zip')).readZip(bytes, level)
          : read7z(bytes, format, withoutSuffix(level.name), level);
      yield* tagged(entries, format, level);
    } else yield* readCompressed(decompress(cursor.rest(), format), format, level);
  } finally {
    await cursor.close();
    spooled?.close();
  }
}

/**
 * The entries of an archive on disk or in memory, in its own order. What is wrong with it, or with one entry's
 * content, is thrown as a UserError; after the second kind, the next entry can still be asked for.
 */
export async function* readArchive(
  source: string | Uint8Array,
  options: ReadOptions = {},
): AsyncGenerator<ArchiveEntry> {
  const { name: givenName, onRead, ...reading } = options;
  const { name, file } =
    typeof source === 'string'
      ? openArchive(source, onRead)
      : { name: 'content', file: watched(seekableBytes(asBuffer(source)), onRead) };
  try {
    yield* readLevel(file, {
      ...reading,
      name: givenName ?? name,
      depth: 1,
      allowance: new Allowance(file.sizeBytes),
    });
  } finally {
    file.close();
  }
}
