// An operation's changes in words.
import { assertNever } from '../assert-never';
import { plural } from '../text/format';
import { type Change, sourceOf } from '../transfer/changes';
import type { HistoryFile } from './rows';

type Topic = Change['kind'] | 'backup' | 'link' | 'archive';
type Effect = readonly [Topic, one: string, many: string, rest: string];

const undoing: readonly Effect[] = [
  ['moved', 'item', 'items', 'will go back'],
  ['renamed', 'old name', 'old names', 'will come back'],
  ['rewritten', 'file', 'files', 'will have the old text again'],
  ['archive', 'archive', 'archives', 'will get back the old content'],
  ['trashed', 'item', 'items', 'will be restored from the trash'],
  ['copied', 'copy', 'copies', 'will be deleted; the originals stay'],
  ['backup', 'overwritten file', 'overwritten files', 'will come back'],
  ['file-made', 'empty file', 'empty files', 'will be deleted'],
  ['link', 'link', 'links', 'will be removed; the originals stay'],
  ['made', 'checksum file', 'checksum files', 'will be deleted'],
  ['mode-changed', 'item', 'items', 'will have the old permissions again'],
  ['folder-made', 'new folder', 'new folders', 'will be removed'],
  ['replaced', 'overwritten file', 'overwritten files', 'cannot be brought back, and will stay as now'],
  ['deleted', 'permanently deleted item', 'permanently deleted items', 'cannot be brought back'],
];

const redoing: readonly Effect[] = [
  ['moved', 'item', 'items', 'will be moved again'],
  ['renamed', 'item', 'items', 'will be renamed again'],
  ['rewritten', 'file', 'files', 'will have the new text again'],
  ['archive', 'archive', 'archives', 'will be changed again'],
  ['trashed', 'item', 'items', 'will go to the trash again'],
  ['copied', 'file', 'files', 'will be written again'],
  ['backup', 'file', 'files', 'will be overwritten again'],
  ['file-made', 'empty file', 'empty files', 'will be made again'],
  ['link', 'link', 'links', 'will be made again'],
  ['made', 'checksum file', 'checksum files', 'will be written again'],
  ['mode-changed', 'item', 'items', 'will have the new permissions again'],
  ['folder-made', 'folder', 'folders', 'will be made again'],
];

export function countsOf(changes: readonly Change[]): Map<Topic, number> {
  const counts = new Map<Topic, number>();
  const add = (topic: Topic, count: number) => counts.set(topic, (counts.get(topic) ?? 0) + count);
  const archives = new Set<string>();
  let lastCopy: string | undefined;
  for (const change of changes) {
    if (change.kind === 'copied-files') add('copied', change.count);
    else if (change.kind === 'made' && change.what !== 'checksums') add('link', 1);
    else if (change.kind === 'rewritten' && change.isArchive)
      counts.set('archive', archives.add(change.to).size);
    else if (change.kind === 'trashed' && change.isPacked) add('moved', 1);
    else if (change.kind !== 'copied')
      add(change.kind === 'trashed' && change.isBackup ? 'backup' : change.kind, 1);
    else {
      // An archive is on record once for each file in it.
      if (change.to !== lastCopy) add('copied', 1);
      lastCopy = change.to;
    }
  }
  return counts;
}

export function effectsOf(changes: readonly Change[], revision: 'undo' | 'redo'): string[] {
  const counts = countsOf(changes);
  return (revision === 'undo' ? undoing : redoing).flatMap(([topic, one, many, rest]) => {
    const count = counts.get(topic) ?? 0;
    return count > 0 ? [`${plural(count, one, many)} ${rest}.`] : [];
  });
}

const doneOnServer = {
  copied: 'Copied',
  overwritten: 'Overwritten',
  moved: 'Moved',
  renamed: 'Renamed',
  made: 'New',
  mode: 'Permissions changed',
};

/** Undefined for what is only bookkeeping. */
export function fileRowOf(change: Change): HistoryFile | undefined {
  switch (change.kind) {
    case 'copied':
      return { what: 'Copied', from: sourceOf(change), to: change.to };
    case 'moved':
      return { what: 'Moved', from: change.from, to: change.to };
    case 'renamed':
      return { what: 'Renamed', from: change.from, to: change.to };
    case 'rewritten':
      if (change.isArchive) return { what: 'Archive changed', to: change.to };
      return { what: `${plural(change.count, 'match', 'matches')} replaced`, to: change.to };
    case 'trashed':
      if (change.isPacked) return { what: 'Moved into the archive', from: change.from };
      return { what: change.isBackup ? 'Old file kept' : 'Trashed', from: change.from, to: change.to };
    case 'replaced':
      return { what: 'Overwritten', from: sourceOf(change), to: change.to };
    case 'file-made':
      return { what: 'New file', to: change.to };
    case 'made':
      return {
        what: change.source === undefined ? 'New file' : 'Linked',
        from: change.source,
        to: change.to,
      };
    case 'mode-changed':
      return { what: `${change.before.toString(8)} → ${change.after.toString(8)}`, to: change.to };
    case 'folder-made':
      return { what: 'New folder', to: change.to };
    case 'deleted':
      return { what: 'Deleted', from: change.from };
    case 'on-server':
      return { what: doneOnServer[change.what], from: change.from ?? change.source, to: change.to };
    case 'copied-files':
    case 'folder-entered':
    case 'folder-left':
    case 'note-removed':
      return undefined;
    default:
      return assertNever(change);
  }
}
