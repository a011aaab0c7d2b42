import { formatCount, plural } from '@shared/text/format';
import { type Change, type UndoOffer, isReversible } from '@shared/transfer/changes';
import { itemCount } from '@shared/transfer/copied-files';
import { maxChangesKept } from './ledger';

const maxEntries = 100;

export interface HistoryEntry {
  readonly id: number;
  readonly title: string;
  readonly changes: readonly Change[];
  /** Set when it was never possible to undo. */
  readonly refusal?: string;
}

function itemsIn(entry: HistoryEntry | undefined): number {
  return entry?.changes.reduce((sum, change) => sum + itemCount(change), 0) ?? 0;
}

function refusalOf(changes: readonly Change[], isComplete: boolean): string | undefined {
  if (!isComplete) return `Twindeck remembers at most ${formatCount(maxChangesKept)} files of one operation.`;
  if (changes.some(isReversible)) return undefined;
  if (changes.some(({ kind }) => kind === 'replaced')) return 'What was overwritten cannot be brought back.';
  return process.platform === 'linux'
    ? 'What was deleted permanently cannot be brought back.'
    : "Only the system's trash can restore its items, and what was deleted permanently is gone.";
}

function countsByKind(changes: readonly Change[]): Map<Change['kind'], number> {
  const counts = new Map<Change['kind'], number>();
  const seen = new Set<string>();
  const add = (kind: Change['kind'], count: number) => counts.set(kind, (counts.get(kind) ?? 0) + count);
  for (const change of changes) {
    if (change.kind === 'copied-files') {
      add('copied', change.count);
      continue;
    }
    // An archive is on record once for each file in it.
    const key = `${change.kind} ${'to' in change ? change.to : change.from}`;
    if (!seen.has(key)) add(change.kind, 1);
    seen.add(key);
  }
  return counts;
}

export function offerOf({ id, title, changes, refusal }: HistoryEntry): UndoOffer {
  const counts = countsByKind(changes);
  const effect = (kind: Change['kind'], one: string, many: string, rest: string) => {
    const count = counts.get(kind) ?? 0;
    return count > 0 ? [`${plural(count, one, many)} ${rest}.`] : [];
  };
  const effects = [
    ...effect('moved', 'item', 'items', 'will go back'),
    ...effect('renamed', 'old name', 'old names', 'will come back'),
    ...effect('trashed', 'item', 'items', 'will be restored from the trash'),
    ...effect('copied', 'copy', 'copies', 'will be deleted; the originals stay'),
    ...effect('file-made', 'empty file', 'empty files', 'will be deleted'),
    ...effect('folder-made', 'new folder', 'new folders', 'will be removed'),
    ...effect(
      'replaced',
      'overwritten file',
      'overwritten files',
      'cannot be brought back, and will stay as now',
    ),
    ...effect('deleted', 'permanently deleted item', 'permanently deleted items', 'cannot be brought back'),
  ];
  return { id, title, effects, refusal };
}

/**
 * The operations since the app started, oldest first. One that cannot be undone is listed too, or Ctrl+Z after it
 * would take back something older without warning.
 */
export class History {
  private entries: HistoryEntry[] = [];
  private nextId = 1;

  get last(): HistoryEntry | undefined {
    return this.entries.at(-1);
  }

  add(title: string, changes: readonly Change[], isComplete = true): void {
    if (changes.length === 0) return;
    const refusal = refusalOf(changes, isComplete);
    this.entries.push({ id: this.nextId++, title, changes: refusal ? [] : changes, refusal });
    let total = this.entries.reduce((sum, entry) => sum + itemsIn(entry), 0);
    while (this.entries.length > maxEntries || total > maxChangesKept) total -= itemsIn(this.entries.shift());
  }

  /** A folder that an undo made anew stands in for the old one, or what happened to that could not be undone. */
  adoptFolders(undoing: readonly Change[]): void {
    const stamps = new Map(
      undoing.flatMap((change) => (change.kind === 'folder-made' ? [[change.to, change.stamp]] : [])),
    );
    if (stamps.size === 0) return;
    const adopt = (change: Change): Change =>
      (change.kind === 'moved' || change.kind === 'renamed') && change.stamp.startsWith('folder')
        ? { ...change, stamp: stamps.get(change.to) ?? change.stamp }
        : change;
    this.entries = this.entries.map((entry) => ({ ...entry, changes: entry.changes.map(adopt) }));
  }

  /** Leaves the entry with the changes that still stand, or drops it if none of them can be undone. */
  reduce(id: number, changes: readonly Change[]): void {
    this.entries = this.entries.flatMap((entry) => {
      if (entry.id !== id) return [entry];
      return changes.some(isReversible) ? [{ ...entry, changes }] : [];
    });
  }
}
