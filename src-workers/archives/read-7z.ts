// The archives that 7-Zip lists and unpacks: 7z, rar, cab, iso, and a zip that is split.
import { UserError } from '@shared/failure';
import { ChunkCursor, chunksOf, failing, verified } from './chunks';
import { type Chunks, type Entry, type EntryFacts, type Reading, tidyPath, totalsIn } from './entry';
import { damaged, passwordError } from './errors';
import type { SevenZipFormat } from './recognise';
import type { Seekable } from './seekable';
import { sevenZip } from './seven-zip';

interface Listed extends EntryFacts {
  readonly sizeBytes: number;
  readonly checksum?: number;
}

/** From "rwxr-x---". */
function modeOf(letters: string): number {
  return Number.parseInt(letters.replace(/[rwxst]/g, '1').replace(/[^1]/g, '0'), 2);
}

/** One paragraph of 7-Zip's listing, which is lines of "Name = value". */
function parseEntry(paragraph: string, archiveName: string): Listed {
  const field = (name: string) => new RegExp(`(?:^|\n)${name} = ([^\n]*)`).exec(paragraph)?.[1] || undefined;
  const attributes = field('Attributes') ?? '';
  const [, type = '-', permissions] = /([-dlcbps])([-rwxsStT]{9})/.exec(attributes) ?? [];
  const isFolder = /^[A-Z]*D/.test(attributes) || field('Folder') === '+' || type === 'd';
  const [path, modified, checksum] = [field('Path') ?? '', field('Modified'), field('CRC')];
  return {
    // An entry that was packed from a pipe has no name, and 7-Zip makes one from the archive's.
    path: path === 'archive~' ? archiveName : tidyPath(path),
    kind: isFolder
      ? 'folder'
      : type === 'l'
        ? 'link'
        : type === '-' || field('Size') !== '0'
          ? 'file'
          : 'special',
    sizeBytes: isFolder ? 0 : Number(field('Size') ?? 0),
    modifiedMs: modified ? Date.parse(`${modified.replace(' ', 'T').replace('Z', '')}Z`) : undefined,
    mode: permissions ? modeOf(permissions) : undefined,
    isEncrypted: field('Encrypted') === '+',
    checksum: checksum ? Number.parseInt(checksum, 16) : undefined,
  };
}

/** Adds to `entries`, which so keeps what came before a failure. */
async function list(
  source: Seekable,
  type: string,
  name: string,
  { allowance, password }: Reading,
  entries: Listed[],
): Promise<void> {
  const decoder = new TextDecoder();
  let [unfinished, isInHeading, hasTail] = ['', true, false];
  for await (const chunk of sevenZip(['l', type, '-slt', '-slmu'], source, password)) {
    const paragraphs = (unfinished + decoder.decode(chunk, { stream: true })).split('\n\n');
    unfinished = paragraphs.pop() ?? '';
    for (const paragraph of paragraphs) {
      isInHeading &&= !/^-{10}$/m.test(paragraph);
      if (isInHeading) hasTail ||= /^Tail Size = /m.test(paragraph);
      else if (/^Path = /m.test(paragraph)) {
        allowance.countEntry();
        entries.push(parseEntry(paragraph, name));
      }
    }
  }
  // 7-Zip takes a broken header in a rar for its end, and the entries after it for other data.
  if (hasTail && type.startsWith('-trar')) throw damaged('its list of entries breaks off');
}

const discSectorBytes = 2048;

/** The switch that keeps 7-Zip from taking the bytes for any other of the formats that it knows. */
function typeOf(source: Seekable, format: SevenZipFormat | 'zip'): string {
  if (format === 'rar') return source.read(6, 1)[0] === 1 ? '-trar5' : '-trar';
  // Where a disc has UDF, its older directory may hold no more than a note that says so.
  const hasUdf =
    format === 'iso' &&
    /\0NSR0[23]/.test(source.read(16 * discSectorBytes, 16 * discSectorBytes).toString('latin1'));
  return hasUdf ? '-tudf' : `-t${format}`;
}

const startHeaderBytes = 32;
const encodedHeaderMark = 0x17;
const aesMethod = Buffer.from('06f10701', 'hex');
/** An encoded header only says where the real one is, and how it is packed. */
const maxEncodedHeaderBytes = 1024;

function hasEncryptedNames(source: Seekable): boolean {
  const start = source.read(0, startHeaderBytes);
  if (start.length < startHeaderBytes) return false;
  const position = startHeaderBytes + Number(start.readBigUInt64LE(12));
  if (position >= source.sizeBytes) return false;
  const header = source.read(position, maxEncodedHeaderBytes);
  return header[0] === encodedHeaderMark && header.includes(aesMethod);
}

/** A wrong key is known only by the nonsense that it gives. */
const mayBeWrongKey = (error: unknown) => error instanceof UserError && error.code === 'bad-input';

/** `name` is for an entry that has none. */
export async function* read7z(
  source: Seekable,
  format: SevenZipFormat | 'zip',
  name: string,
  reading: Reading,
): AsyncGenerator<Entry> {
  const { allowance, password } = reading;
  const type = typeOf(source, format);
  const entries: Listed[] = [];
  const flaw = await list(source, type, name, reading, entries).catch((error: unknown) => {
    if (format === '7z' && mayBeWrongKey(error) && hasEncryptedNames(source)) throw passwordError(password);
    if (format === '7z' || entries.length === 0 || allowance.refusal) throw error;
    return { error };
  });
  const totalBytes = entries.reduce((sum, entry) => sum + entry.sizeBytes, 0);
  allowance.expect(totalBytes);
  reading.onListed?.(totalsIn(entries));
  const isEncrypted = entries.some((entry) => entry.isEncrypted);
  // The files are packed as one, so they come as one stream. Nothing is decoded until some content is asked for.
  const cursor = new ChunkCursor(allowance.metered(sevenZip(['x', type, '-so'], source, password)));

  // Rar and zip disguise the checksums of what they encrypt, and a cab has them only for whole blocks.
  const checksumOf = (entry: Listed) => (entry.isEncrypted && format !== '7z' ? undefined : entry.checksum);

  async function* contentAt(start: number, entry: Listed): Chunks {
    const { sizeBytes } = entry;
    try {
      await cursor.skipTo(start);
      yield* verified(cursor.until(start + sizeBytes), sizeBytes, checksumOf(entry));
    } catch (error) {
      throw isEncrypted && mayBeWrongKey(error) ? passwordError(password) : error;
    }
  }

  try {
    let position = 0;
    for (const entry of entries) {
      const start = position;
      position += entry.sizeBytes;
      const content = () => {
        if (entry.sizeBytes === 0) return chunksOf();
        return isEncrypted && !password ? failing(passwordError(password)) : contentAt(start, entry);
      };
      yield { ...entry, isEncrypted: isEncrypted && entry.sizeBytes > 0, content };
    }
    if (flaw) throw flaw.error;
    // What only 7-Zip could check, it reports when it ends.
    const isUnchecked = entries.some((entry) => entry.sizeBytes > 0 && checksumOf(entry) === undefined);
    if (isUnchecked && cursor.position === totalBytes) await cursor.look(1);
  } finally {
    await cursor.close();
  }
}
