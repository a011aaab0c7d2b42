import { Square, SquareCheck, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, useEffect, useRef } from 'react';
import { type Group, gainOf } from '@shared/duplicates/groups';
import { formatBytes, formatDateTime, plural, printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { paths } from '../ui/paths';
import { type ToolColumn, type ToolRow, ToolTable } from '../ui/ToolTable';
import { cursorRow, toggleMark } from './actions';
import { type Row, rowsOf } from './rows';
import { useDuplicates } from './state';

const columns: readonly ToolColumn[] = [
  { title: 'Marked', width: '16px', isTitleHidden: true },
  { title: 'Name', width: 'minmax(0, 2fr)' },
  { title: 'Folder', width: 'minmax(0, 3fr)' },
  { title: 'Modified', width: '132px' },
];

function Heading({ group, isEmptied }: { group: Group; isEmptied: boolean }) {
  return (
    <>
      {plural(group.copies.length, 'copy', 'copies')} of {formatBytes(group.sizeBytes)}
      <span className="duplicates-note">· {formatBytes(gainOf(group))} to gain</span>
      {isEmptied && (
        <span className="duplicates-warning">
          <TriangleAlert size={14} aria-hidden /> Every copy is marked
        </span>
      )}
    </>
  );
}

function markOf(row: Row, isMarked: boolean) {
  const Icon = isMarked ? SquareCheck : Square;
  // A quick second click must not also open the row.
  const keepToItself = (event: MouseEvent) => event.stopPropagation();
  return (
    <span
      className="duplicates-mark"
      aria-hidden
      onClick={() => toggleMark(row)}
      onDoubleClick={keepToItself}
    >
      <Icon size={15} />
    </span>
  );
}

/** `base` is left out of the folders shown. */
export function GroupTable({ base }: { base: string }) {
  const { groups, marks, cursor } = useDuplicates();
  const rows = rowsOf(groups);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (useDuplicates.getState().focusesTable) table.current?.focus();
  }, []);

  function rowAt(index: number): ToolRow {
    const row = rows[index] as Row;
    const { group, copy } = row;
    if (!copy) {
      const isEmptied = group.copies.every(({ path }) => marks.has(path));
      return { className: 'heading', cells: [<Heading key="heading" group={group} isEmptied={isEmptied} />] };
    }
    const [name, folder] = [printable(paths.name(copy.path)), paths.parent(copy.path)];
    const isSelected = marks.has(copy.path);
    return {
      isSelected,
      cells: [
        markOf(row, isSelected),
        <>
          <span className="truncate duplicates-name" title={name}>
            {name}
          </span>
          {copy.otherNameCount > 0 && (
            <span
              className="duplicates-note"
              title="The file has other names, so trashing this one frees nothing"
            >
              +{plural(copy.otherNameCount, 'hard link')}
            </span>
          )}
        </>,
        <span key="folder" className="truncate muted" title={printable(folder)}>
          {printable(folder.startsWith(base) ? folder.slice(base.length) : folder)}
        </span>,
        <span key="modified" className="muted">
          {formatDateTime(copy.modifiedMs)}
        </span>,
      ],
    };
  }

  function handleKey({ key }: KeyboardEvent): boolean {
    const row = cursorRow();
    if (!row || (key !== ' ' && key !== 'Insert')) return false;
    toggleMark(row);
    if (key === 'Insert') useDuplicates.setState({ cursor: Math.min(cursor + 1, rows.length - 1) });
    return true;
  }

  return (
    <ToolTable
      ref={table}
      label="Duplicates"
      columns={columns}
      rowCount={rows.length}
      rowAt={rowAt}
      cursor={cursor}
      isMultiSelectable
      onCursor={(row) => useDuplicates.setState({ cursor: row })}
      onKey={handleKey}
      onOpen={() => runCommand('duplicates.view')}
    />
  );
}
