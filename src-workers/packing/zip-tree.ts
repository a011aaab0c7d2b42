// What a zip is to hold, as a tree that is changed in memory before anything is written.
import { isNamedLikeArchive } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { refusalIn } from '@shared/places/place';
import { innerJoin, innerName, innerParent } from '../archives/entry-names';
import type { Outlined } from '../archives/outline';
import type { Packed } from '../archives/packed-file';
import { wholePath } from '../archives/whole-path';
import type { Found } from './sources';

/** An entry of the old zip. */
export interface Stored extends Outlined {
  /** Of its record in the directory. */
  readonly index: number;
}

export interface Item {
  readonly kind: Packed['kind'];
  readonly sizeBytes: number;
  readonly modifiedMs: number;
  /** Its turn in the new zip. Some formats that are zips need a certain entry to stay the first. */
  readonly order: number;
  /** A folder may have no entry of its own, or several. */
  readonly stored: Stored[];
  /** Takes the place of what is stored, if it can be read. */
  readonly incoming?: Found;
  /** It is new, and has no content. */
  readonly isMade?: boolean;
  /** Only the content is incoming; the mode stays. */
  readonly isEdited?: boolean;
  readonly children?: Map<string, Item>;
}

export class ZipTree {
  /** Entries without a place in the tree, such as those that climb out. They are carried over as they are. */
  readonly unplaced: Stored[] = [];
  isChanged = false;

  private nextOrder: number;
  private readonly top: Item;

  constructor(
    readonly file: string,
    entries: readonly Outlined[],
  ) {
    this.nextOrder = entries.length;
    this.top = this.fresh('folder');
    for (const [index, entry] of entries.entries()) this.enter({ ...entry, index });
    this.isChanged = false;
  }

  pathOf(inner: string): string {
    return wholePath(this.file, inner);
  }

  /** An item that is written after all that are there. */
  fresh(kind: Item['kind'], facts: Partial<Item> = {}): Item {
    const children = kind === 'folder' ? new Map<string, Item>() : undefined;
    return {
      kind,
      sizeBytes: 0,
      modifiedMs: Date.now(),
      order: this.nextOrder++,
      stored: [],
      children,
      ...facts,
    };
  }

  /** The file that the path leads through, if it does. That may be another archive. */
  fileAbove(inner: string): string | undefined {
    const { item, reached } = this.descend(inner);
    return reached !== inner && !item.children ? reached : undefined;
  }

  /** Throws if the path leads through a file. */
  at(inner: string): Item | undefined {
    const { item, reached } = this.descend(inner);
    if (reached === inner) return item;
    if (item.children) return undefined;
    const path = this.pathOf(reached);
    throw isNamedLikeArchive(innerName(reached))
      ? refusalIn('archive', 'change files')
      : new UserError('not-a-folder', `${path} is not a folder.`, path);
  }

  /** Like `at`, for what has to be there. */
  require(inner: string): Item {
    const item = inner === '' ? undefined : this.at(inner);
    const path = this.pathOf(inner);
    if (!item) throw new UserError('not-found', `${path} is not in the archive.`, path);
    return item;
  }

  /** Also makes the folders that are missing above it. */
  put(inner: string, item: Item): void {
    this.folderAt(innerParent(inner), true).set(innerName(inner), item);
    this.isChanged = true;
  }

  remove(inner: string): void {
    if (this.at(innerParent(inner))?.children?.delete(innerName(inner))) this.isChanged = true;
  }

  /** Parents before their contents. */
  *items(): Generator<[inner: string, item: Item]> {
    const waiting: [string, Item][] = [['', this.top]];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [inner, item] = next;
      if (inner !== '') yield next;
      for (const [name, child] of item.children ?? []) waiting.push([innerJoin(inner, name), child]);
    }
  }

  private descend(inner: string): { item: Item; reached: string } {
    let [item, reached] = [this.top, ''];
    for (const name of inner === '' ? [] : inner.split('/')) {
      const child = item.children?.get(name);
      if (!child) break;
      [item, reached] = [child, innerJoin(reached, name)];
    }
    return { item, reached };
  }

  private folderAt(inner: string, isMade: boolean): Map<string, Item> {
    const there = this.at(inner);
    const path = this.pathOf(inner);
    if (there && !there.children) throw new UserError('not-a-folder', `${path} is not a folder.`, path);
    const folder = there ?? this.fresh('folder', { isMade });
    if (!there) this.folderAt(innerParent(inner), isMade).set(innerName(inner), folder);
    return folder.children as Map<string, Item>;
  }

  private enter(stored: Stored): void {
    const { inner, index: order, sizeBytes = 0, modifiedMs = 0 } = stored;
    if (inner === undefined) return void this.unplaced.push(stored);
    const kind = stored.kind === 'folder' || stored.kind === 'link' ? stored.kind : 'file';
    const siblings = this.folderAt(innerParent(inner), false);
    const item = siblings.get(innerName(inner)) ?? this.fresh(kind, { sizeBytes, modifiedMs, order });
    item.stored.push(stored);
    siblings.set(innerName(inner), item);
  }
}
