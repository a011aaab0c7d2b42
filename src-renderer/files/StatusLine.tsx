import { TriangleAlert } from 'lucide-react';
import { useMemo } from 'react';
import type { Entries } from '@shared/files/entries';
import { type FolderSizes, tally } from '@shared/files/rows';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { usePanes } from './panes';
import type { Tab } from './tab';

function unsizedNote(entries: Entries, rows: Int32Array, marks: Uint8Array, folderSizes: FolderSizes) {
  const count = rows.filter(
    (entry) =>
      marks[entry] && entries.is(entry, 'folder') && typeof folderSizes.get(entries.path(entry)) !== 'object',
  ).length;
  return count > 0 && `${plural(count, 'folder')} not counted`;
}

function summary(
  entries: Entries,
  rows: Int32Array,
  marks: Uint8Array,
  folderSizes: FolderSizes,
  isFiltered: boolean,
) {
  const all = tally(entries, rows, folderSizes);
  const marked = tally(entries, marks.includes(1) ? rows : new Int32Array(), folderSizes, marks);
  const { bytes } = marked.count > 0 ? marked : all;
  const unseen = entries.count - all.count;
  return [
    marked.count > 0
      ? `${formatCount(marked.count)} of ${formatCount(all.count)} marked`
      : plural(all.count, 'item'),
    entries.listing.hasAllDetails && bytes > 0 && formatBytes(bytes),
    marked.count > 0 && unsizedNote(entries, rows, marks, folderSizes),
    unseen > 0 && `${formatCount(unseen)} ${isFiltered ? 'filtered out' : 'hidden'}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function StatusLine({ tab, isActive }: { tab: Tab; isActive: boolean }) {
  const { entries, rows, marks, folderSizes, filter } = tab;
  const text = useMemo(
    () => entries && summary(entries, rows, marks, folderSizes, Boolean(filter)),
    [entries, rows, marks, folderSizes, filter],
  );
  const typed = usePanes((panes) => (isActive ? panes.typed : ''));
  const { space, warnings = [] } = entries?.listing ?? {};
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} className="pane-warning" role="status">
          <TriangleAlert size={14} aria-hidden />
          {printable(warning)}
        </p>
      ))}
      <div className="pane-status">
        <span className="truncate" aria-live="polite" title={text}>
          {text}
        </span>
        {typed && <span className="pane-typed">Jump to {typed}</span>}
        {space && <span className="pane-space">{formatBytes(space.freeBytes)} free</span>}
      </div>
    </>
  );
}
