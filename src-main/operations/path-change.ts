import { basename, dirname } from 'node:path';
import type { Change, PathChange } from '@shared/transfer/changes';

/** The gist of an operation's changes: a path is left out when its folder says the same. */
export function summarise(changes: readonly Change[]): PathChange {
  const created = new Set<string>();
  const removed = new Set<string>();
  const moved = new Map<string, string>();
  const folders = new Set<string>();
  for (const change of changes) {
    if (change.kind === 'folder-entered' || change.kind === 'note-removed') continue;
    if (change.kind === 'trashed' && change.isBackup) continue;
    if (change.kind === 'copied-files') folders.add(change.toFolder);
    else if (change.kind === 'mode-changed') folders.add(dirname(change.to));
    else if (change.kind === 'deleted' || change.kind === 'trashed') removed.add(change.from);
    else if (change.kind !== 'copied' && 'from' in change && change.from !== undefined)
      moved.set(change.from, change.to);
    else created.add(change.to);
  }
  for (const paths of [created, removed, moved.keys(), moved.values()])
    for (const path of paths) folders.add(dirname(path));
  return {
    folders: [...folders],
    created: [...created].filter((path) => !created.has(dirname(path))),
    removed: [...removed].filter((path) => !removed.has(dirname(path))),
    moved: [...moved]
      .filter(([from, to]) => !moved.has(dirname(from)) || basename(from) !== basename(to))
      .map(([from, to]) => ({ from, to })),
  };
}
