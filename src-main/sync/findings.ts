import { sep } from 'node:path';
import { naturalOrder } from '@shared/files/natural-order';
import { UserError } from '@shared/failure';
import type { Difference, Finding, Hidden, UnfinishedFolder } from '@shared/sync/comparison';
import { formatCount } from '@shared/text/format';
import type { Scanned } from '@workers/sync/scan';

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf(sep)));
const isFolder = ({ left, right }: Finding) => left?.kind === 'folder' || right?.kind === 'folder';

/** Gathers what the threads find, in whatever order it comes. */
export class Findings {
  equalCount = 0;
  readonly hidden: Hidden = { mask: 0, gitignore: 0 };
  /** A folder is found before it is scanned, so parents come first. */
  readonly unfinished: UnfinishedFolder[] = [];
  private readonly byPath = new Map<string, Finding>();
  /** The paths in each folder that differ, or that lead to a difference. */
  private readonly children = new Map<string, string[]>([['', []]]);
  private readonly masked = new Set<string>();

  constructor(private readonly maxCount: number) {}

  add({ findings, failures, masked, unfinished, equalCount, hidden }: Scanned): void {
    for (const folder of unfinished) this.unfinished.push(folder);
    this.equalCount += equalCount;
    this.hidden.mask += hidden.mask;
    this.hidden.gitignore += hidden.gitignore;
    for (const path of masked) this.masked.add(path);
    for (const finding of findings) this.put(finding);
    for (const { path, problem } of failures) {
      if (path === '') throw new UserError('other', problem);
      this.put({ ...this.byPath.get(path), path, problem });
    }
    if (this.byPath.size > this.maxCount)
      throw new UserError(
        'too-large',
        `There are more than ${formatCount(this.maxCount)} differences. Compare smaller folders, or use twindeck sync, which has no limit.`,
      );
  }

  inTreeOrder(): Difference[] {
    const rows: Difference[] = [];
    this.list('', rows);
    return rows;
  }

  private put(finding: Finding): void {
    this.link(finding.path);
    this.byPath.set(finding.path, finding);
  }

  private link(path: string): void {
    if (this.byPath.has(path) || this.children.has(path)) return;
    const parent = parentOf(path);
    this.link(parent);
    const siblings = this.children.get(parent);
    if (siblings) siblings.push(path);
    else this.children.set(parent, [path]);
  }

  /** A folder's own files come before its subfolders. Gives whether anything in it is left out or unreadable. */
  private list(folder: string, rows: Difference[]): boolean {
    const paths = (this.children.get(folder) ?? []).toSorted();
    const names = paths.map((path) => path.slice(folder.length));
    const subfolders: string[] = [];
    let isPartial = this.masked.has(folder);
    for (const index of naturalOrder(names)) {
      const path = paths[index] as string;
      const finding = this.byPath.get(path);
      if (finding?.problem !== undefined) isPartial = true;
      if (!finding || isFolder(finding)) subfolders.push(path);
      else rows.push({ ...finding, below: 0 });
    }
    for (const path of subfolders) if (this.listSubfolder(path, rows)) isPartial = true;
    return isPartial;
  }

  private listSubfolder(path: string, rows: Difference[]): boolean {
    const finding = this.byPath.get(path);
    if (!finding) return this.list(path, rows);
    const row = rows.push({ ...finding, below: 0 }) - 1;
    const isPartial = this.list(path, rows);
    const below = rows.length - row - 1;
    // A folder that holds only what the mask hides is of no interest.
    if (isPartial && below === 0 && finding.problem === undefined && !(finding.left && finding.right))
      rows.pop();
    else rows[row] = { ...finding, below, isPartial };
    return isPartial;
  }
}
