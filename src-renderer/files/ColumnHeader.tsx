import { ChevronDown, ChevronUp } from 'lucide-react';
import { type CSSProperties, type PointerEvent, memo, useState } from 'react';
import {
  type Column,
  type ColumnId,
  type Sort,
  columnWidthPx,
  defaultColumns,
  leastWidthPx,
} from '@shared/files/columns';
import { type MenuAnchor, type MenuItem, showMenu } from '../ui/menu';
import { sortBy } from './cursor';
import { activeTab, filesSettings, focusList } from './panes';
import { isOneFolder } from './tab';

const titles: Readonly<Record<ColumnId, string>> = {
  name: 'Name',
  extension: 'Ext',
  path: 'Path',
  size: 'Size',
  modified: 'Modified',
  created: 'Created',
  permissions: 'Permissions',
  owner: 'Owner',
};

const titlesInTrash = { ...titles, path: 'Was in', modified: 'Deleted' };

const columnDragType = 'application/x-twindeck-column';

export function gridTemplate(columns: readonly Column[]): CSSProperties {
  return {
    '--columns': columns
      .map((column) => (column.id === 'name' ? 'minmax(0, 1fr)' : `${column.widthPx}px`))
      .join(' '),
    '--least-width': `${leastWidthPx(columns)}px`,
  } as CSSProperties;
}

function changeColumn(id: ColumnId, changes: Partial<Column>): void {
  const { columns } = filesSettings.get();
  filesSettings.patch({
    columns: columns.map((column) => (column.id === id ? { ...column, ...changes } : column)),
  });
}

function moveColumn(id: string, onto: ColumnId): void {
  const { columns } = filesSettings.get();
  const moved = columns.find((column) => column.id === id);
  const index = columns.findIndex((column) => column.id === onto);
  if (moved)
    filesSettings.patch({ columns: columns.filter((column) => column !== moved).toSpliced(index, 0, moved) });
}

export function showColumnMenu(anchor: MenuAnchor): Promise<void> {
  const tab = activeTab();
  const columns = filesSettings.get().columns.filter(({ id }) => id !== 'path' || !isOneFolder(tab));
  const label = (id: ColumnId) => (id === 'extension' ? 'Extension' : titles[id]);
  const shown = columns.filter((column) => column.isShown);
  const items: MenuItem[] = [
    ...columns.map(({ id, isShown }) => ({
      label: label(id),
      isChecked: isShown,
      isDisabled: id === 'name',
      run: () => changeColumn(id, { isShown: !isShown }),
    })),
    '-',
    {
      label: 'Sort by',
      items: columns.map(({ id }) => ({
        label: label(id),
        isChecked: tab.sort.column === id,
        run: () => sortBy(id),
      })),
    },
    {
      label: 'Move left',
      items: shown.slice(1).map(({ id }, index) => ({
        label: label(id),
        run: () => moveColumn(id, shown[index]?.id ?? id),
      })),
    },
    { label: 'Reset columns', run: () => filesSettings.patch({ columns: defaultColumns }) },
  ];
  return showMenu('Columns', items, anchor);
}

/** The name column gives or takes the room, so each handle is on the edge that faces it. */
function ResizeHandle({ column, isLeftOfName }: { column: Column; isLeftOfName: boolean }) {
  const [start, setStart] = useState({ x: 0, widthPx: 0 });
  function resize(event: PointerEvent) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const wanted = Math.round(start.widthPx + (event.clientX - start.x) * (isLeftOfName ? 1 : -1));
    changeColumn(column.id, { widthPx: Math.min(columnWidthPx.most, Math.max(columnWidthPx.least, wanted)) });
  }
  return (
    <span
      className="column-handle"
      data-edge={isLeftOfName ? 'right' : 'left'}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setStart({ x: event.clientX, widthPx: column.widthPx });
      }}
      onPointerMove={resize}
    />
  );
}

export const ColumnHeader = memo(function ColumnHeader({
  columns,
  sort,
  hasOrigins,
}: {
  columns: readonly Column[];
  sort: Sort;
  hasOrigins: boolean;
}) {
  const [target, setTarget] = useState<ColumnId>();
  const nameIndex = columns.findIndex(({ id }) => id === 'name');
  const Arrow = sort.isDescending ? ChevronDown : ChevronUp;
  return (
    <div
      className="file-header"
      role="row"
      tabIndex={-1}
      aria-rowindex={1}
      onContextMenu={(event) => {
        event.preventDefault();
        void showColumnMenu({ x: event.clientX, y: event.clientY });
      }}
    >
      {columns.map((column, index) => (
        <div
          key={column.id}
          role="columnheader"
          aria-sort={sort.column !== column.id ? undefined : sort.isDescending ? 'descending' : 'ascending'}
          data-column={column.id}
          data-drop-target={target === column.id || undefined}
        >
          <button
            type="button"
            tabIndex={-1}
            draggable
            onDragEnd={() => focusList()}
            onClick={() => {
              sortBy(column.id);
              focusList();
            }}
            onDragStart={(event) => event.dataTransfer.setData(columnDragType, column.id)}
            onDragOver={(event) => {
              if (!event.dataTransfer.types.includes(columnDragType)) return;
              event.preventDefault();
              setTarget(column.id);
            }}
            onDragLeave={() => setTarget(undefined)}
            onDrop={(event) => {
              setTarget(undefined);
              moveColumn(event.dataTransfer.getData(columnDragType), column.id);
            }}
          >
            <span className="truncate">{(hasOrigins ? titlesInTrash : titles)[column.id]}</span>
            {sort.column === column.id && <Arrow size={13} aria-hidden />}
          </button>
          {index !== nameIndex && <ResizeHandle column={column} isLeftOfName={index < nameIndex} />}
        </div>
      ))}
    </div>
  );
});
