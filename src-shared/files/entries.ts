import { type Listing, flag } from './listing';
import { indexesOf, nameAt } from './name-list';
import { type Paths, splitExtension } from './paths';

/** Reads a listing by entry index. */
export class Entries {
  readonly listing: Listing;
  readonly count: number;
  readonly #paths: Paths;

  constructor(listing: Listing, paths: Paths) {
    this.listing = listing;
    this.count = listing.flags.length;
    this.#paths = paths;
  }

  name(entry: number): string {
    return nameAt(this.listing.names, entry);
  }

  /** In the trash, the path that it had before. */
  shownPath(entry: number): string {
    return this.listing.origins?.[entry] || this.path(entry);
  }

  shownName(entry: number): string {
    return this.listing.origins ? this.#paths.name(this.shownPath(entry)) : this.name(entry);
  }

  folder(entry: number): string {
    return this.listing.folders[this.listing.folderIndexes[entry] ?? 0] ?? '';
  }

  path(entry: number): string {
    return this.#paths.join(this.folder(entry), this.name(entry));
  }

  /** A link to a folder is both a link and a folder. */
  is(entry: number, kind: keyof typeof flag): boolean {
    return ((this.listing.flags[entry] ?? 0) & flag[kind]) !== 0;
  }

  extension(entry: number): string {
    return this.is(entry, 'folder') ? '' : splitExtension(this.name(entry))[1];
  }

  /** -1 when the path is not listed. */
  indexOf(path: string): number {
    for (const entry of indexesOf(this.listing.names, this.#paths.name(path)))
      if (this.path(entry) === path) return entry;
    return -1;
  }

  /** Marks made in an earlier listing, moved to where the same paths are now. */
  carryMarks(previous: Entries, marks: Uint8Array): Uint8Array {
    const carried = new Uint8Array(this.count);
    if (!marks.includes(1)) return carried;
    const [before, now] = [previous.listing, this.listing];
    const isOneFolder = before.folders.length === 1 && before.folders.join() === now.folders.join();
    if (isOneFolder && before.names.text === now.names.text) return marks;
    const keyIn = (entries: Entries, entry: number) =>
      isOneFolder ? entries.name(entry) : entries.path(entry);
    const marked = new Set<string>();
    for (let entry = marks.indexOf(1); entry >= 0; entry = marks.indexOf(1, entry + 1))
      marked.add(keyIn(previous, entry));
    for (let entry = 0; entry < this.count; entry++) if (marked.has(keyIn(this, entry))) carried[entry] = 1;
    return carried;
  }
}
