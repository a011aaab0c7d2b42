import { type Change, type ChangeOf, ofKind, sourceOf } from '@shared/transfer/changes';
import { filesIn } from '@shared/transfer/copied-files';
import { childOf, inspectIfThere } from '../disk/inspect';

export function oneByOne(changes: readonly Change[]): Change[] {
  return changes.flatMap((change): Change | Change[] => {
    if (change.kind !== 'copied-files') return change;
    return filesIn(change).map(({ name, ...stamps }) => ({
      kind: 'copied',
      from: childOf(change.fromFolder, name),
      to: childOf(change.toFolder, name),
      ...stamps,
    }));
  });
}

export type Arrived = ChangeOf<'copied' | 'moved' | 'replaced'>;

/** What an operation had done when it was interrupted, by source. */
export class Earlier {
  readonly arrivals = new Map<string | undefined, Arrived>();
  /** The folders that it made, each with its copy. */
  readonly made = new Map<string | undefined, string>();
  readonly entered = new Map<string, ChangeOf<'folder-entered'>>();
  /** Trashed, deleted, or emptied and removed. */
  readonly removed = new Set<string>();

  constructor(recorded: readonly Change[] = []) {
    const changes = oneByOne(recorded);
    for (const change of ofKind(changes, 'copied', 'moved', 'replaced'))
      this.arrivals.set(sourceOf(change), change);
    for (const { source, to } of ofKind(changes, 'folder-made')) this.made.set(source, to);
    // The first word on a folder has the date from before anything left it.
    for (const change of ofKind(changes, 'folder-entered').toReversed())
      this.entered.set(change.from, change);
    for (const change of ofKind(changes, 'trashed', 'deleted', 'folder-left'))
      if (change.kind !== 'trashed' || !change.isBackup) this.removed.add(change.from);
  }

  /** Where its copy is, if it has one that is still there. */
  copyOf(source: string): string | undefined {
    const to = this.arrivals.get(source)?.to;
    return to !== undefined && inspectIfThere(to) ? to : undefined;
  }

  madeFrom(source: string): string | undefined {
    const to = this.made.get(source);
    return to !== undefined && inspectIfThere(to)?.isDirectory() ? to : undefined;
  }
}
