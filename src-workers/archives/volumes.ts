// Archives that are split over several files, which lie in one folder and are told by their names.
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { type ArchiveFormat, archiveFormat, discRecognitionBytes } from './recognise';

export interface VolumeSet {
  /** The pieces of a 'cut' file only have to be joined. The others have headers of their own. */
  readonly kind: 'cut' | 'rar' | 'zip';
  /** What all their paths begin with. */
  readonly stem: string;
  /** The rest of each path, in order, as far as the first that is missing. */
  readonly endings: readonly string[];
}

const maxVolumes = 999;

const padded = (number: number, length: number) => String(number).padStart(length, '0');
const isFile = (path: string) => fs.statSync(native(path), { throwIfNoEntry: false })?.isFile() === true;

export function formatOfFile(path: string): ArchiveFormat | undefined {
  const descriptor = fs.openSync(native(path), readWithoutBlocking);
  try {
    const head = Buffer.alloc(discRecognitionBytes);
    return archiveFormat(head.subarray(0, fs.readSync(descriptor, head)), path);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** `endingOf` counts from 0. */
function present(
  stem: string,
  endingOf: (index: number) => string,
  belongs: (path: string, index: number) => boolean,
): string[] {
  const endings: string[] = [];
  for (let index = 0; index < maxVolumes; index++) {
    const path = stem + endingOf(index);
    if (!isFile(path) || !belongs(path, index)) break;
    endings.push(endingOf(index));
  }
  return endings;
}

function namedSet(path: string): VolumeSet | undefined {
  const match = /\.(?:(part)(\d+)(\.rar)|(\d{3})|(rar|[r-y]\d\d)|(zip|z\d\d+))$/i.exec(path);
  if (!match) return undefined;
  const [ending, part, digits = '', rar, piece, oldRar] = match;
  const stem = path.slice(0, match.index);
  const cased = (text: string) => (ending === ending.toLowerCase() ? text : text.toUpperCase());
  const all = () => true;
  if (part)
    return {
      kind: 'rar',
      stem,
      endings: present(stem, (index) => `.${part}${padded(index + 1, digits.length)}${rar}`, all),
    };
  // Numbered backups are named like pieces, but each of them starts as an archive does.
  if (piece)
    return {
      kind: 'cut',
      stem,
      endings: present(
        stem,
        (index) => `.${padded(index + 1, 3)}`,
        (each, index) => index === 0 || !formatOfFile(each),
      ),
    };
  if (oldRar) {
    const later = (index: number) =>
      `.${'rstuvwxy'.charAt(Math.floor(index / 100))}${padded(index % 100, 2)}`;
    return {
      kind: 'rar',
      stem,
      endings: present(stem, (index) => cased(index === 0 ? '.rar' : later(index - 1)), all),
    };
  }
  const [endings, last] = [present(stem, (index) => cased(`.z${padded(index + 1, 2)}`), all), cased('.zip')];
  // A whole zip may have been written over the last volume of an older set.
  const isWhole =
    endings.length === 0 || !isFile(stem + last) || (path === stem + last && startsAsWholeZip(path));
  return isWhole ? undefined : { kind: 'zip', stem, endings: [...endings, last] };
}

const startsAsWholeZip = (path: string) => formatOfFile(path) === 'zip';

/** The set that the file at `path` is a volume of, if there is one. */
export function volumeSetOf(path: string): VolumeSet | undefined {
  const set = namedSet(path);
  return set && set.endings.length > 1 && set.endings.includes(path.slice(set.stem.length)) ? set : undefined;
}

/** The file whose first bytes tell what the archive at `path` is: itself, unless it is a later volume. */
export function firstVolumeOf(path: string): string {
  const set = volumeSetOf(path);
  return set ? `${set.stem}${set.endings[0]}` : path;
}
