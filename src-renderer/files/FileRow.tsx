import { Cable, CornerLeftUp, Link2, SquareCheck, Unlink } from 'lucide-react';
import { type CSSProperties, type ReactNode, memo } from 'react';
import { assertNever } from '@shared/assert-never';
import { type Column, dateWidthPx } from '@shared/files/columns';
import type { Entries } from '@shared/files/entries';
import type { FolderSize } from '@shared/files/listing';
import { formatPermissions } from '@shared/files/properties';
import { parentRow } from '@shared/files/rows';
import { isTagColumn } from '@shared/files/tags';
import { hasThumbnail } from '@shared/looks/thumbnails';
import { formatBytes, formatDate, formatDateTime, plural, printable } from '@shared/text/format';
import { TagText } from '../looks/TagText';
import { Thumbnail } from '../looks/Thumbnail';
import { FileIcon } from '../ui/FileIcon';
import type { Layout } from './layout';
import { paths } from '../ui/paths';
import { RenameField } from './RenameField';
import { readableFile, taggedFile } from './tagged';

interface FileRowProps extends Layout {
  isTile: boolean;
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

function iconOf({ entries, entry }: FileRowProps): ReactNode {
  if (entries.is(entry, 'special'))
    return <Cable size={16} strokeWidth={1.75} role="img" aria-label="Pipe, socket or device" />;
  return <FileIcon name={entries.shownName(entry)} isFolder={entries.is(entry, 'folder')} />;
}

function pictureOf(props: FileRowProps): ReactNode {
  const { entries, entry } = props;
  const file = hasThumbnail(entries.shownName(entry)) && readableFile(entries, entry);
  return (
    <span className="file-picture">
      {file ? <Thumbnail {...file}>{iconOf(props)}</Thumbnail> : iconOf(props)}
    </span>
  );
}

function nameCell(props: FileRowProps): ReactNode {
  const { tabId, entries, entry, isMarked, isRenaming, isTile } = props;
  const name = entries.shownName(entry);
  const isFolder = entries.is(entry, 'folder');
  const isBroken = entries.is(entry, 'broken');
  const LinkIcon = isBroken ? Unlink : Link2;
  const target = printable(entries.listing.linkTargets[entry] ?? '');
  return (
    <>
      {isTile && pictureOf(props)}
      {isMarked ? <SquareCheck size={16} aria-hidden /> : !isTile && iconOf(props)}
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
  if (isTagColumn(id)) {
    const file = taggedFile(entries, entry);
    return file && <TagText {...file} column={id} />;
  }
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

const parentIcon = <CornerLeftUp size={16} strokeWidth={1.75} className="muted" aria-hidden />;

const parentCell = (isTile: boolean) => (
  <>
    {isTile ? <span className="file-picture">{parentIcon}</span> : parentIcon}
    <span className="file-name" title="Parent folder">
      ..
    </span>
  </>
);

function placeOf({ row, perLine, lineHeightPx, isTile }: FileRowProps): CSSProperties {
  const top = Math.floor(row / perLine) * lineHeightPx;
  if (!isTile) return { top };
  return {
    top,
    left: `${(100 * (row % perLine)) / perLine}%`,
    width: `${100 / perLine}%`,
    height: lineHeightPx,
  };
}

export const FileRow = memo(function FileRow(props: FileRowProps) {
  const { entries, entry, row, columns, cursorId, isMarked, isTile } = props;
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
      data-tile={isTile || undefined}
      style={placeOf(props)}
    >
      {columns.map((column) => (
        <div key={column.id} role="gridcell" data-column={column.id}>
          {entry === parentRow ? column.id === 'name' && parentCell(isTile) : cell(column, props)}
        </div>
      ))}
    </div>
  );
});
