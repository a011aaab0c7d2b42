import { SquareCheck } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import type { UsageKind, UsageView } from '@shared/usage/view';
import { runCommand } from '../commands/registry';
import { FileIcon } from '../ui/FileIcon';
import { type ToolColumn, type ToolRow, ToolTable } from '../ui/ToolTable';
import { pressRow, showItemMenu } from './pressing';
import { useUsage } from './state';
import { hueOf } from './Treemap';

const columns: ToolColumn[] = [
  { title: 'Name', width: 'minmax(0, 1fr)' },
  { title: 'Size', width: '62px', align: 'end' },
  { title: 'Share', width: 'minmax(84px, 22%)' },
  { title: 'Files', width: '56px', align: 'end' },
];

const remarks: Partial<Record<UsageKind, string>> = {
  'other-name': 'Counted under another name',
  'other-disk': 'Another disk; Enter sizes it',
  unreadable: 'Could not be read',
};

export function UsageList({ view }: { view: UsageView }) {
  const { cursor, marks } = useUsage();
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => table.current?.focus(), [view.path]);

  function rowAt(index: number): ToolRow {
    const row = view.rows[index];
    if (!row)
      return {
        cells: [`${plural(view.rest.count, 'smaller item')}, ${formatBytes(view.rest.bytes)} in all`],
        className: 'muted',
      };
    const { name, kind, bytes, fileCount } = row;
    const isSelected = marks.has(name);
    const percent = view.bytes > 0 ? (100 * bytes) / view.bytes : 0;
    const label = (
      <>
        {isSelected ? (
          <SquareCheck size={16} aria-hidden />
        ) : (
          <FileIcon name={name} isFolder={kind !== 'file' && kind !== 'other-name'} />
        )}
        <span className="truncate usage-name" title={printable(name)}>
          {printable(name)}
        </span>
      </>
    );
    const bar = (
      <>
        <span className="usage-bar" style={hueOf(index)}>
          <span style={{ width: `${percent}%` }} />
        </span>
        <span className="usage-percent muted">
          {percent > 0 && percent < 1 ? '<1' : Math.round(percent)}%
        </span>
      </>
    );
    const figures = [formatBytes(bytes), bar, fileCount === undefined ? '' : formatCount(fileCount)];
    const remark = remarks[kind];
    return { isSelected, cells: [label, ...(remark ? [remark] : figures)], className: remark && 'muted' };
  }

  return (
    <div
      className="usage-list"
      role="presentation"
      onContextMenu={(event) => void showItemMenu(event)}
      onMouseDownCapture={(event) =>
        pressRow(
          view.rows[Number((event.target as Element).closest<HTMLElement>('[data-row]')?.dataset.row)],
          event,
        )
      }
    >
      <ToolTable
        ref={table}
        label="Largest first"
        columns={columns}
        rowCount={view.rows.length + Number(view.rest.count > 0)}
        rowAt={rowAt}
        cursor={cursor}
        isMultiSelectable
        onCursor={(row) => useUsage.setState({ cursor: row })}
        onOpen={() => runCommand('usage.open')}
      />
    </div>
  );
}
