// An archive as a folder tree, for browsing and unpacking.
import type { NameEncoding } from '@shared/archives/name-encodings';
import { UserError } from '@shared/failure';
import { type Reading, safeParts } from './entry';
import { EntryNames, innerJoin } from './entry-names';
import { type ArchiveEntry, readArchive } from './read';
import { wholePath } from './whole-path';

export interface ArchiveSettings {
  readonly password?: string;
  readonly nameEncoding?: NameEncoding;
}

export interface Opening extends Pick<Reading, 'onListed'> {
  readonly file: string;
  /** By the whole path of an archive, which may lead through others. */
  readonly settings: Readonly<Record<string, ArchiveSettings>>;
}

export interface Placed {
  readonly entry: ArchiveEntry;
  /** From the top of the outermost archive, and safe to write below a folder. Missing if the entry has no place. */
  readonly inner?: string;
  /** Where the file is that a hard link shares its content with. */
  readonly sameAs?: string;
  /** Why it has no place, or another than it asked for. */
  readonly note?: string;
}

/** An open archive. `inner` is where it lies in the outermost. */
export interface Container {
  readonly inner: string;
  readonly entries: AsyncIterable<ArchiveEntry>;
}

/** Says which archive an error is about, unless one further in has said so. */
export function blaming(error: unknown, archive: string): unknown {
  return error instanceof UserError && error.path === undefined
    ? new UserError(error.code, error.message, archive, error)
    : error;
}

export function openOutermost(
  { file, settings, onListed }: Opening,
  onRead: (bytes: number) => void,
): Container {
  return { inner: '', entries: readArchive(file, { ...settings[file], onRead, onListed }) };
}

/** `holder` is the whole path of the archive that has the entry. */
export function openInner(
  { file, settings }: Opening,
  holder: string,
  entry: ArchiveEntry,
  inner: string,
): Container {
  async function* content() {
    try {
      yield* entry.content();
    } catch (error) {
      throw blaming(error, holder);
    }
  }
  const { password, nameEncoding } = settings[wholePath(file, inner)] ?? {};
  return { inner, entries: entry.entries(content(), { password, nameEncoding }) };
}

export async function* placedEntries(file: string, container: Container): AsyncGenerator<Placed> {
  const names = new EntryNames();
  try {
    for await (const entry of container.entries) {
      const shared = entry.sameAs === undefined ? undefined : safeParts(entry.sameAs)?.join('/');
      const sameAs = shared ? innerJoin(container.inner, names.current(shared)) : undefined;
      const naming = names.give(entry);
      if (naming?.name !== undefined)
        yield { entry, inner: innerJoin(container.inner, naming.name), sameAs, note: naming.note };
      else if (naming) yield { entry, note: naming.note };
    }
  } catch (error) {
    throw blaming(error, wholePath(file, container.inner));
  }
}
