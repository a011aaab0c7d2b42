import { type Listing, flag } from './listing';
import { type Paths, splitExtension } from './paths';

/** Reads a listing by entry index. */
export class Entries {
  readonly listing: Listing;
  readonly count: number;
  readonly names: readonly string[];
  readonly #paths: Paths;
  #foldedNames: readonly string[] | undefined;

  constructor(listing: Listing, paths: Paths, previous?: Entries) {
    this.listing = listing;
    this.count = listing.flags.length;
    this.#paths = paths;
    const hasSameNames = previous?.listing.names === listing.names;
    this.names = hasSameNames ? previous.names : this.count > 0 ? listing.names.split('\0') : [];
    if (hasSameNames) this.#foldedNames = previous.#foldedNames;
  }

  get foldedNames(): readonly string[] {
    return (this.#foldedNames ??= this.listing.foldedNames.split('\0'));
  }

  name(entry: number): string {
    return this.names[entry] ?? '';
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
    const name = this.#paths.name(path);
    let entry = this.names.indexOf(name);
    while (entry >= 0 && this.path(entry) !== path) entry = this.names.indexOf(name, entry + 1);
    return entry;
  }

  /** Marks made in an earlier listing, moved to where the same paths are now. */
  carryMarks(previous: Entries, marks: Uint8Array): Uint8Array {
    const carried = new Uint8Array(this.count);
    if (!marks.includes(1)) return carried;
    const [before, now] = [previous.listing.folders, this.listing.folders];
    const isOneFolder = before.length === 1 && now.length === 1 && before[0] === now[0];
    if (isOneFolder && previous.names === this.names) return marks;
    const keyIn = (entries: Entries, entry: number) => (isOneFolder ? entries.name(entry) : entries.path(entry));
    const marked = new Set<string>();
    marks.forEach((mark, entry) => mark && marked.add(keyIn(previous, entry)));
    for (let entry = 0; entry < this.count; entry++) if (marked.has(keyIn(this, entry))) carried[entry] = 1;
    return carried;
  }
}
