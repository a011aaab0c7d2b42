import { ChevronDown, ChevronRight, Square, SquareCheck, SquareMinus } from 'lucide-react';
import type { Query } from '@shared/find/query';
import { type FileRow, type LineRow, type Row, shortPath } from '@shared/find/results';
import type { Snippet } from '@shared/find/snippet';
import { pathInside } from '@shared/jobs/job';
import type { Replacer } from '@shared/replace/rule';
import { formatCount, printable } from '@shared/text/format';
import { FileIcon } from '../ui/FileIcon';
import { paths } from '../ui/paths';
import { SizeAndDate } from '../ui/SizeAndDate';
import { BeforeAndAfter, editsOf } from './BeforeAndAfter';
import { Highlighted } from './Highlighted';

/** Drops a line's indentation, and as much of its start as it takes to bring the first match into view. */
function startInView({ text, ranges }: Snippet, columns: number): { start: number; prefix: string } {
  const [first = Infinity, firstEnd = 0] = ranges;
  const indent = Math.min(first, text.length - text.trimStart().length);
  const isHidden = firstEnd - indent > columns - 4;
  const start = isHidden ? Math.max(indent, first - Math.floor(columns / 3)) : indent;
  return { start, prefix: start > indent ? '…' : '' };
}

/** Only a picture: the row itself is what is checked. */
function Tick({ tick }: { tick: Row['tick'] }) {
  const Icon = tick === 'mixed' ? SquareMinus : tick ? SquareCheck : Square;
  return tick === undefined ? null : (
    <span className="find-tick">
      <Icon size={14} aria-hidden />
    </span>
  );
}

export function LineContent({
  row,
  columns,
  replacer,
}: {
  row: LineRow;
  columns: number;
  replacer?: Replacer;
}) {
  const { place, line, text, ranges, tick } = row;
  const edits = replacer && tick ? editsOf(row, replacer) : [];
  const room =
    (place ? Math.max(columns / 2, columns - place.length + 4) : columns) - (edits[0]?.text.length ?? 0);
  const { start, prefix } = startInView(row, room);
  return (
    <>
      <Tick tick={tick} />
      {place ? (
        <span className="find-place truncate" title={printable(place)}>
          {printable(place)}
        </span>
      ) : (
        <span className="find-line-number mono">{line}</span>
      )}
      <span className="find-line-text mono">
        {prefix}
        {edits.length > 0 ? (
          <BeforeAndAfter text={text} from={start} edits={edits} />
        ) : (
          <Highlighted
            text={text.slice(start).replaceAll('\t', ' ')}
            ranges={ranges.map((at) => at - start)}
          />
        )}
      </span>
    </>
  );
}

export function FileContent({ row, query }: { row: FileRow; query: Query }) {
  const path = pathInside(row.path, row.entry?.inside);
  const name = paths.name(path);
  const Chevron = row.isCollapsed ? ChevronRight : ChevronDown;
  return (
    <>
      <span className="find-twisty">{row.kind === 'text' && <Chevron size={14} aria-hidden />}</span>
      <Tick tick={row.tick} />
      <FileIcon name={name} isFolder={row.kind === 'folder'} />
      <span className="find-file-name truncate">{printable(name)}</span>
      <span className="find-file-folder truncate truncate-start muted">
        <bdi>{printable(shortPath(path, query.roots).slice(0, -name.length - 1))}</bdi>
      </span>
      {query.isForReplace && row.tick === undefined && <span className="find-count">left alone</span>}
      {row.kind === 'binary' && <span className="find-count">binary</span>}
      {row.kind === 'text' && <span className="find-count">{formatCount(row.hitCount)}</span>}
      <SizeAndDate glance={row.glance} isFolder={row.kind === 'folder'} />
    </>
  );
}
