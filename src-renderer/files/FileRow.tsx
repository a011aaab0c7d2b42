import { Cable, CornerLeftUp, Link2, SquareCheck, Unlink } from 'lucide-react';
import { type ReactNode, memo } from 'react';
import { assertNever } from '@shared/assert-never';
import { type Column, dateWidthPx } from '@shared/files/columns';
import type { Entries } from '@shared/files/entries';
import type { FolderSize } from '@shared/files/listing';
import { formatPermissions } from '@shared/files/properties';
import { parentRow } from '@shared/files/rows';
import { formatBytes, formatDate, formatDateTime, plural, printable } from '@shared/text/format';
import { FileIcon } from '../ui/FileIcon';
import { rowHeightPx } from './list-keys';
import { paths } from '../ui/paths';
import { RenameField } from './RenameField';

interface FileRowProps {
  tabId: number;
  entries: Entries;
  entry: number;
  row: number;
  columns: readonly Column[];
  /** The path column is relative to this folder. */
  base: string;
  /** Set on the cursor's row. */
  cursorId?: string;
  isMarked: boolean;
  isRenaming: boolean;
  folderSize?: FolderSize | 'measuring';
}

function dateCell(widthPx: number, timeMs = NaN): ReactNode {
  if (Number.isNaN(timeMs)) return '';
  const text = formatDateTime(timeMs);
  return widthPx >= dateWidthPx.withTime ? text : <span title={text}>{formatDate(timeMs)}</span>;
}

function sizeCell({ entries, entry, folderSize }: FileRowProps): ReactNode {
  if (folderSize === 'measuring') return '…';
  if (entries.is(entry, 'folder') && !folderSize) return 'Folder';
  const bytes = folderSize?.bytes ?? entries.listing.sizesBytes[entry] ?? NaN;
  if (Number.isNaN(bytes)) return '';
  const unread = folderSize?.unreadable
    ? `, and ${plural(folderSize.unreadable, 'item')} that could not be read`
    : '';
  return <span title={plural(bytes, 'byte') + unread}>{(unread ? '≥ ' : '') + formatBytes(bytes)}</span>;
}

function nameCell({ tabId, entries, entry, isMarked, isRenaming }: FileRowProps): ReactNode {
  const name = entries.shownName(entry);
  const isFolder = entries.is(entry, 'folder');
  const isBroken = entries.is(entry, 'broken');
  const LinkIcon = isBroken ? Unlink : Link2;
  const target = printable(entries.listing.linkTargets[entry] ?? '');
  return (
    <>
      {isMarked ? (
        <SquareCheck size={16} aria-hidden />
      ) : entries.is(entry, 'special') ? (
        <Cable size={16} strokeWidth={1.75} role="img" aria-label="Pipe, socket or device" />
      ) : (
        <FileIcon name={name} isFolder={isFolder} />
      )}
      <span className="file-name" title={printable(name)}>
        {printable(name).replace(/^ +| +$/g, (spaces) => '␣'.repeat(spaces.length))}
      </span>
      {entries.is(entry, 'link') && (
        <span
          className="file-link"
          data-broken={isBroken || undefined}
          title={`${isBroken ? 'Broken link' : 'Link'} to ${target}`}
        >
          <LinkIcon size={13} role="img" aria-label={isBroken ? 'Broken link to' : 'Link to'} />
          <span className="truncate">{target}</span>
        </span>
      )}
      {isRenaming && <RenameField tabId={tabId} path={entries.path(entry)} isFolder={isFolder} />}
    </>
  );
}

function cell({ id, widthPx }: Column, props: FileRowProps): ReactNode {
  const { entries, entry, base } = props;
  const { listing } = entries;
  switch (id) {
    case 'name':
      return nameCell(props);
    case 'extension':
      return printable(entries.extension(entry));
    case 'path': {
      const origin = listing.origins?.[entry];
      const folder = origin === undefined ? entries.folder(entry) : origin && paths.parent(origin);
      const start = paths.join(base, '');
      const relative = folder === base ? '.' : folder.startsWith(start) ? folder.slice(start.length) : folder;
      return <bdi title={printable(folder)}>{printable(relative)}</bdi>;
    }
    case 'size':
      return sizeCell(props);
    case 'modified':
      return dateCell(widthPx, listing.modifiedMs[entry]);
    case 'created':
      return dateCell(widthPx, listing.createdMs[entry]);
    case 'permissions':
      return listing.modes[entry] ? formatPermissions(listing.modes[entry]) : '';
    case 'owner':
      return printable(listing.owners[listing.ownerIndexes[entry] ?? 0] ?? '');
    default:
      return assertNever(id);
  }
}

const parentCell = (
  <>
    <CornerLeftUp size={16} strokeWidth={1.75} className="muted" aria-hidden />
    <span className="file-name" title="Parent folder">
      ..
    </span>
  </>
);

export const FileRow = memo(function FileRow(props: FileRowProps) {
  const { entries, entry, row, columns, cursorId, isMarked } = props;
  return (
    <div
      id={cursorId}
      className="file-row"
      role="row"
      aria-rowindex={row + 2}
      aria-selected={isMarked}
      data-row={row}
      data-cursor={cursorId !== undefined || undefined}
      data-hidden={entries.is(entry, 'hidden') || undefined}
      style={{ top: row * rowHeightPx }}
    >
      {columns.map((column) => (
        <div key={column.id} role="gridcell" data-column={column.id}>
          {entry === parentRow ? column.id === 'name' && parentCell : cell(column, props)}
        </div>
      ))}
    </div>
  );
});
