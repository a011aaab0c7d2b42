// The outcome of a scan. It stays in main, and the window asks for one folder at a time.
import { dirname } from 'node:path';
import type { JobProblem } from '@shared/jobs/job';
import { type UsageRow, type UsageView, maxUsageRows } from '@shared/usage/view';
import { childOf } from '@workers/disk/inspect';
import { type SizedFolder, nameSeparator, sizedKinds } from '@workers/usage/sized-folder';

/** What is a smaller part of the folder on show would be a speck in the map. */
const leastMappedShare = 1 / 1500;
const mappedLevels = 3;

interface Totalled {
  readonly folder: SizedFolder;
  readonly subfolders: Map<number, Totalled>;
  /** The entries whose content is counted under another name. */
  readonly otherNames?: Set<number>;
  bytes: number;
  fileCount: number;
}

export class UsageTree {
  device?: number;
  rootBytes = 0;
  private readonly folders = new Map<string, SizedFolder>();
  private totals = new Map<string, Totalled>();

  constructor(readonly root: string) {}

  has(path: string): boolean {
    return this.folders.has(path);
  }

  add(folder: SizedFolder): void {
    this.folders.set(folder.path, folder);
  }

  /** Adds everything up, and drops the folders that are gone. Of a file's names, the one nearest the root counts. */
  settle(): void {
    const seen = new Set<string>();
    const totalled = (folder: SizedFolder): Totalled => {
      const repeats = folder.links.filter(([, identity]) => seen.has(identity) || !seen.add(identity));
      const otherNames = repeats.length > 0 ? new Set(repeats.map(([index]) => index)) : undefined;
      return { folder, subfolders: new Map(), otherNames, bytes: 0, fileCount: 0 };
    };
    const top = this.folders.get(this.root);
    const all = top ? [totalled(top)] : [];
    for (const parent of all) {
      const { path, kinds, bytes } = parent.folder;
      let names: string[] | undefined;
      for (let index = 0; index < kinds.length; index++) {
        if (!parent.otherNames?.has(index)) parent.bytes += bytes[index] ?? 0;
        if (kinds[index] === sizedKinds.file) parent.fileCount++;
        if (kinds[index] !== sizedKinds.folder) continue;
        names ??= parent.folder.names.split(nameSeparator);
        const child = this.folders.get(childOf(path, names[index] ?? ''));
        if (child) parent.subfolders.set(index, all[all.push(totalled(child)) - 1] as Totalled);
      }
    }
    for (const parent of all.toReversed()) {
      for (const child of parent.subfolders.values()) {
        parent.bytes += child.bytes;
        parent.fileCount += child.fileCount;
      }
    }
    this.totals = new Map(all.map((one) => [one.folder.path, one]));
    if (this.folders.size > all.length)
      for (const path of this.folders.keys()) if (!this.totals.has(path)) this.folders.delete(path);
  }

  problems(): JobProblem[] {
    return [...this.folders.values()].flatMap((folder) => folder.problems);
  }

  view(wanted: string): UsageView | undefined {
    let path = wanted;
    while (!this.totals.has(path) && dirname(path) !== path) path = dirname(path);
    const shown = this.totals.get(path) ?? this.totals.get((path = this.root));
    if (!shown) return undefined;
    const rows = rowsOf(shown, 0, shown.bytes * leastMappedShare, mappedLevels);
    const rest = rows.splice(maxUsageRows);
    const listedAbove = this.totals.get(dirname(path));
    const place = [...(listedAbove?.subfolders ?? [])].find(([, one]) => one === shown)?.[0];
    return {
      path,
      bytes: shown.bytes + (place === undefined ? this.rootBytes : (listedAbove?.folder.bytes[place] ?? 0)),
      fileCount: shown.fileCount,
      rows,
      rest: { count: rest.length, bytes: rest.reduce((sum, { bytes }) => sum + bytes, 0) },
      problemCount: this.problems().length,
    };
  }
}

function rowsOf(
  { folder, subfolders, otherNames }: Totalled,
  leastBytes: number,
  mappedBytes: number,
  levels: number,
): UsageRow[] {
  const names = folder.names.split(nameSeparator);
  const rows = folder.kinds.flatMap((kind, index): UsageRow | [] => {
    const [name, child] = [names[index] ?? '', subfolders.get(index)];
    const isOtherName = otherNames?.has(index);
    const bytes = isOtherName ? 0 : (folder.bytes[index] ?? 0) + (child?.bytes ?? 0);
    if (bytes < leastBytes) return [];
    if (kind === sizedKinds.file) return { name, bytes, kind: isOtherName ? 'other-name' : 'file' };
    if (kind === sizedKinds.otherDisk) return { name, bytes, kind: 'other-disk' };
    if (!child || child.folder.problems[0]?.path === child.folder.path)
      return { name, bytes, kind: 'unreadable' };
    const inside =
      levels > 1 && bytes >= mappedBytes ? rowsOf(child, mappedBytes, mappedBytes, levels - 1) : [];
    return { name, bytes, kind: 'folder', fileCount: child.fileCount, inside };
  });
  return rows.sort((a, b) => b.bytes - a.bytes || (a.name < b.name ? -1 : 1));
}
