import { ChevronDown, ChevronRight } from 'lucide-react';
import { type FileRow, type LineRow, shortPath } from '@shared/find/results';
import type { Snippet } from '@shared/find/snippet';
import { pathInside } from '@shared/jobs/job';
import { formatCount, printable } from '@shared/text/format';
import { FileIcon } from '../ui/FileIcon';
import { paths } from '../ui/paths';
import { Highlighted } from './Highlighted';

/** Drops a line's indentation, and as much of its start as it takes to bring the first match into view. */
function inView({ text, ranges }: Snippet, columns: number): Snippet {
  const [first = 0, firstEnd = 0] = ranges;
  const indent = Math.min(first, text.length - text.trimStart().length);
  const isHidden = firstEnd - indent > columns - 4;
  const start = isHidden ? Math.max(indent, first - Math.floor(columns / 3)) : indent;
  const prefix = start > indent ? '…' : '';
  return {
    text: prefix + text.slice(start).replaceAll('\t', ' '),
    ranges: ranges.map((place) => place - start + prefix.length),
  };
}

export function LineContent({ row, columns }: { row: LineRow; columns: number }) {
  const { place, line } = row;
  return (
    <>
      {place ? (
        <span className="find-place truncate" title={printable(place)}>
          {printable(place)}
        </span>
      ) : (
        <span className="find-line-number mono">{line}</span>
      )}
      <span className="find-line-text mono">
        <Highlighted {...inView(row, place ? Math.max(columns / 2, columns - place.length + 4) : columns)} />
      </span>
    </>
  );
}

export function FileContent({ row, roots }: { row: FileRow; roots: readonly string[] }) {
  const path = pathInside(row.path, row.entry?.inside);
  const name = paths.name(path);
  const Chevron = row.isCollapsed ? ChevronRight : ChevronDown;
  return (
    <>
      <span className="find-twisty">{row.kind === 'text' && <Chevron size={14} aria-hidden />}</span>
      <FileIcon name={name} isFolder={row.kind === 'folder'} />
      <span className="find-file-name truncate">{printable(name)}</span>
      <span className="find-file-folder truncate muted">
        {printable(shortPath(path, roots).slice(0, -name.length - 1))}
      </span>
      {row.kind === 'binary' && <span className="find-count">binary</span>}
      {row.kind === 'text' && <span className="find-count">{formatCount(row.hitCount)}</span>}
    </>
  );
}
