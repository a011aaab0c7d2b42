// An archive as a folder tree. Browsing and unpacking both see it through this, so they agree on every name.
import { join } from 'node:path';
import type { NameEncoding } from '@shared/archives/name-encodings';
import { UserError } from '@shared/ipc/failure';
import { numberedName } from '@shared/transfer/numbered-name';
import { safeParts } from './entry';
import { type ArchiveEntry, readArchive } from './read';

export interface ArchiveSettings {
  readonly password?: string;
  readonly nameEncoding?: NameEncoding;
}

export interface Opening {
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

export const innerJoin = (folder: string, name: string) => (folder === '' ? name : `${folder}/${name}`);
export const innerParent = (inner: string) => inner.slice(0, Math.max(0, inner.lastIndexOf('/')));
export const innerName = (inner: string) => inner.slice(inner.lastIndexOf('/') + 1);
export const wholePath = (file: string, inner: string) => (inner === '' ? file : join(file, inner));

/** Says which archive an error is about, unless one further in has said so. */
export function blaming(error: unknown, archive: string): unknown {
  return error instanceof UserError && error.path === undefined
    ? new UserError(error.code, error.message, archive)
    : error;
}

export function openOutermost({ file, settings }: Opening, onRead: (bytes: number) => void): Container {
  return { inner: '', entries: readArchive(file, { ...settings[file], onRead }) };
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

const maxPathLength = 4096;

class Names {
  private readonly isFolder = new Map<string, boolean>([['', true]]);
  /** The last name given in place of each, so that a thousand repeats do not try a thousand names each. */
  private readonly renamed = new Map<string, string>();

  /** Undefined if the path leads through something that is not a folder. */
  take(path: string, isFolder: boolean): string | undefined {
    const missing: string[] = [];
    let above = innerParent(path);
    for (; !this.isFolder.has(above); above = innerParent(above)) missing.push(above);
    if (!this.isFolder.get(above)) return undefined;
    for (const folder of missing) this.isFolder.set(folder, true);
    if (isFolder && this.isFolder.get(path) === false) return undefined;
    let free = this.current(path);
    while (!isFolder && this.isFolder.has(free))
      free = innerJoin(innerParent(path), this.next(innerName(free)));
    if (free !== path) this.renamed.set(path, free);
    this.isFolder.set(free, isFolder);
    return free;
  }

  current(path: string): string {
    return this.renamed.get(path) ?? path;
  }

  /** Past 999 a numbered name would grow by another number each time. */
  private next(name: string): string {
    return / \((999|\d{4,})\)/.test(name)
      ? name.replace(/ \((999|\d{4,})\)/, (_, count: string) => ` (${Number(count) + 1})`)
      : numberedName(name, false);
  }
}

export async function* placedEntries(file: string, container: Container): AsyncGenerator<Placed> {
  const names = new Names();
  try {
    for await (const entry of container.entries) {
      const wanted = entry.path.length > maxPathLength ? undefined : safeParts(entry.path)?.join('/');
      if (wanted === '' && entry.kind === 'folder') continue;
      if (wanted === undefined) {
        const fault = entry.path.length > maxPathLength ? 'is too long' : 'leads out of the archive';
        yield { entry, note: `Its path ${fault}.` };
        continue;
      }
      const shared = entry.sameAs === undefined ? undefined : safeParts(entry.sameAs)?.join('/');
      const sameAs = shared ? innerJoin(container.inner, names.current(shared)) : undefined;
      const given = names.take(wanted || 'unnamed', entry.kind === 'folder');
      if (given === undefined) yield { entry, note: 'Its path leads through a link or a file.' };
      else {
        const note =
          given === wanted
            ? undefined
            : `Its name is taken in the archive, so it goes by ${innerName(given)}.`;
        yield { entry, inner: innerJoin(container.inner, given), sameAs, note };
      }
    }
  } catch (error) {
    throw blaming(error, wholePath(file, container.inner));
  }
}
