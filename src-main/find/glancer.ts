// Sizes and dates for a search's files. The search itself asks the disk for neither, so they are fetched afterwards:
// for the rows in sight, and for all files only when they are sorted by them.
import { glanceAt } from '../helpers/glances';
import type { FoundFile } from './found-file';

const filesAtOnce = 2000;

export class Glancer {
  /** How many files are waited for. */
  pendingCount = 0;
  private readonly asked = new WeakSet<FoundFile>();
  private readonly fetches = new Set<Promise<void>>();
  private backlog: FoundFile[] = [];
  private draining: Promise<void> | undefined;

  constructor(private readonly onNews: () => void) {}

  /** These do not wait for the backlog. */
  fetchNow(files: readonly FoundFile[]): void {
    void this.fetch(files);
  }

  fetchInTurn(file: FoundFile): void {
    if (file.glance) return;
    this.backlog.push(file);
    this.pendingCount++;
    this.draining ??= this.drain();
  }

  /** Drops the backlog. */
  relax(): void {
    this.pendingCount -= this.backlog.length;
    this.backlog = [];
  }

  async settled(): Promise<void> {
    await this.draining;
    await Promise.all(this.fetches);
  }

  private async drain(): Promise<void> {
    // The rest of the batch of hits joins the first request.
    await Promise.resolve();
    while (this.backlog.length > 0) {
      const files = this.backlog.splice(-filesAtOnce);
      await this.fetch(files);
      this.pendingCount -= files.length;
      this.onNews();
    }
    this.draining = undefined;
  }

  private async fetch(files: readonly FoundFile[]): Promise<void> {
    const byPath = new Map<string, FoundFile[]>();
    for (const file of files) {
      if (file.glance || this.asked.has(file)) continue;
      this.asked.add(file);
      byPath.set(file.first.path, [...(byPath.get(file.first.path) ?? []), file]);
    }
    if (byPath.size === 0) return;
    const fetching = glanceAt([...byPath.keys()], true, (glances) => {
      for (const [path, glance] of glances) for (const file of byPath.get(path) ?? []) file.glance = glance;
      this.onNews();
    });
    this.fetches.add(fetching);
    await fetching;
    this.fetches.delete(fetching);
  }
}
