// The name that each entry of an archive goes by. The panes, unpacking and Find all ask here, so they agree.
import { numberedName } from '@shared/transfer/numbered-name';
import { type EntryFacts, safeParts } from './entry';

export const innerJoin = (folder: string, name: string) => (folder === '' ? name : `${folder}/${name}`);
export const innerParent = (inner: string) => inner.slice(0, Math.max(0, inner.lastIndexOf('/')));
export const innerName = (inner: string) => inner.slice(inner.lastIndexOf('/') + 1);

const maxPathLength = 4096;

/** Without a `name` the entry has no place. `note` says why, or why it has another than it asked for. */
export interface Naming {
  readonly name?: string;
  readonly note?: string;
}

/** For one archive, whose entries are given in their order. */
export class EntryNames {
  private readonly isFolder = new Map<string, boolean>([['', true]]);
  /** The last name given in place of each, so that a thousand repeats do not try a thousand names each. */
  private readonly renamed = new Map<string, string>();

  constructor(private readonly platform = process.platform) {}

  /** Undefined for the entry that stands for the top folder. */
  give({ path, kind }: EntryFacts): Naming | undefined {
    if (path.length > maxPathLength) return { note: 'Its path is too long.' };
    const wanted = safeParts(path, this.platform)?.join('/');
    if (wanted === undefined) return { note: 'Its path leads out of the archive.' };
    if (wanted === '' && kind === 'folder') return undefined;
    const name = this.take(wanted || 'unnamed', kind === 'folder');
    if (name === undefined) return { note: 'Its path leads through a link or a file.' };
    if (name === wanted && path.replace(/^[a-z]:\//i, '').includes(':') && !name.includes(':'))
      return { name, note: `Windows allows no colon in a name, so it goes by ${name}.` };
    if (name === wanted) return { name };
    return { name, note: `Its name is taken in the archive, so it goes by ${innerName(name)}.` };
  }

  /** Undefined if the path leads through something that is not a folder. */
  private take(path: string, isFolder: boolean): string | undefined {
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
