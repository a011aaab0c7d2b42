// Each item in a bin's `files` has a note in its `info`, which says where it was and when it left.
import { randomInt } from 'node:crypto';
import { basename, dirname, isAbsolute, join, normalize, relative } from 'node:path';
import { splitExtension } from '@shared/files/paths';
import { formatDateTime } from '@shared/text/format';
import { ifPossible, tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { inspectIfThere } from '../disk/inspect';
import { native, pathFromBytes, pathToBytes } from '../disk/lossless';
import { readWithoutFollowing, withOpen } from '../disk/open';
import { type Bin, binOf } from './bins';

/** At most four bytes each, which leaves room for a number, an extension and ".trashinfo". */
const longestStemCharacters = 48;
const longestPlainNameBytes = 230;
/** Beyond this, numbers are drawn: counting past thousands of files of one name would take quadratic time. */
const namesakesInOrder = 20;
const longestNoteBytes = 16_384;

export const noteEnding = '.trashinfo';

export const noteFileOf = (item: string) => join(dirname(dirname(item)), 'info', basename(item) + noteEnding);

/** Paths in the bin that were free a moment ago. Writing the note is what claims one, also against other programs. */
export function* freePlaces(name: string, bin: Bin): Generator<string, never> {
  const shorten = (text: string, characters: number) => Array.from(text).slice(0, characters).join('');
  let [stem, extension] = splitExtension(name);
  if (pathToBytes(name).length > longestPlainNameBytes)
    [stem, extension] = [shorten(stem, longestStemCharacters), shorten(extension, 8)];
  for (let count = 1; ; count = count < namesakesInOrder ? count + 1 : randomInt(namesakesInOrder, 1e9)) {
    const place = join(bin.folder, 'files', [stem, count > 1 && count, extension].filter(Boolean).join('.'));
    if (!inspectIfThere(place) && !inspectIfThere(noteFileOf(place))) yield place;
  }
}

export function noteAbout(location: string, { top }: Bin): string {
  const escaped = pathToBytes(top === undefined ? location : relative(top, location))
    .toString('latin1')
    .replace(/[^\w/.~-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
  const now = new Date();
  const date = `${formatDateTime(now.getTime()).replace(' ', 'T')}:${String(now.getSeconds()).padStart(2, '0')}`;
  return `[Trash Info]\nPath=${escaped}\nDeletionDate=${date}\n`;
}

/** False if there is one. `text` has a character for each byte. */
export function writeNote(infoFile: string, text: string): boolean {
  if (!tolerating(['EEXIST'], () => withOpen(infoFile, 'wx', () => true))) return false;
  try {
    fs.writeFileSync(native(infoFile), text, 'latin1');
    return true;
  } catch (error) {
    fs.unlinkSync(native(infoFile));
    throw error;
  }
}

const room = Buffer.alloc(longestNoteBytes);

/** With a character for each byte. Undefined if there is none to read. */
export function readNote(infoFile: string): string | undefined {
  const length = ifPossible(() =>
    withOpen(infoFile, readWithoutFollowing, (input) => fs.readSync(input, room)),
  );
  return length === undefined ? undefined : room.toString('latin1', 0, length);
}

export interface Provenance {
  /** Unknown if the note is missing or unsound. */
  readonly origin?: string;
  readonly deletedMs: number;
}

export function provenanceOf(item: string): Provenance {
  const text = readNote(noteFileOf(item)) ?? '';
  const valueOf = (key: string) => new RegExp(`^${key} *= *(.*?)\\r?$`, 'm').exec(text)?.[1] ?? '';
  const bytes = valueOf('Path').replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  const noted = pathFromBytes(Buffer.from(bytes, 'latin1'));
  const { folder, top } = binOf(item);
  const origin = isAbsolute(noted) ? normalize(noted) : join(top ?? dirname(folder), noted);
  // Anyone can have written the notes on a stick, so they must not lead off it.
  const isOnDisk = top === undefined || origin.startsWith(join(top, '/'));
  const isSound = noted !== '' && !noted.includes('\0') && basename(origin) !== '' && isOnDisk;
  return {
    origin: isSound ? origin.replace(/\/$/, '') : undefined,
    deletedMs: Date.parse(valueOf('DeletionDate').replace(/^(\d{4})(\d\d)(\d\d)T/, '$1-$2-$3T')),
  };
}
