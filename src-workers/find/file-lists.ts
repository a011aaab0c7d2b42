import type { FileList } from './tasks';

const filesPerList = 1000;

/** Packs what a walk finds into lists, without ever putting a path together. */
export class FileLists {
  count = 0;
  sizeBytes = 0;

  private readonly lists: FileList[] = [];
  private entries: string[] = [];
  private sizes: number[] = [];
  private waiting = 0;
  private folder: string | undefined;

  add(folder: string, name: string, sizeBytes: number | undefined): void {
    // A list has a size for every file, or for none.
    if (this.sizes.length !== (sizeBytes === undefined ? 0 : this.waiting)) this.finish();
    if (folder !== this.folder) this.entries.push(`/${(this.folder = folder)}`);
    this.entries.push(name);
    if (sizeBytes !== undefined) this.sizes.push(sizeBytes);
    this.sizeBytes += sizeBytes ?? 0;
    this.count++;
    if (++this.waiting === filesPerList) this.finish();
  }

  finish(): FileList[] {
    const { entries, sizes, waiting: count } = this;
    if (count > 0)
      this.lists.push({ entries: entries.join('\0'), count, sizes: sizes.length > 0 ? sizes : undefined });
    [this.entries, this.sizes, this.waiting, this.folder] = [[], [], 0, undefined];
    return this.lists;
  }
}
