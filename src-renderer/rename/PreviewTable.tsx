import { CircleAlert } from 'lucide-react';
import { formatDateTime, printable } from '@shared/text/format';
import { type ToolColumn, type ToolRow, ToolTable } from '../ui/ToolTable';
import type { Preview } from './previewer';
import { submit, useRename } from './state';

const nameColumns: readonly ToolColumn[] = [
  { title: 'Old name', width: 'minmax(0, 1fr)' },
  { title: 'New name', width: 'minmax(0, 1fr)' },
];

/** `name`, with the stretch that `other` lacks set off. */
function Difference({ name, other, as: Tag }: { name: string; other: string; as: 'del' | 'ins' }) {
  const [own, theirs] = [Array.from(printable(name)), Array.from(printable(other))];
  const shorter = Math.min(own.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && own[head] === theirs[head]) head++;
  while (head + tail < shorter && own.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = own.length - tail;
  return (
    <span className="truncate" title={printable(name)}>
      {own.slice(0, head).join('')}
      {end > head && <Tag>{own.slice(head, end).join('')}</Tag>}
      {own.slice(end).join('')}
    </span>
  );
}

export function PreviewTable({ preview: { survey, plan } }: { preview: Preview }) {
  const cursor = useRename((state) => state.cursor);
  const isOneFolder = survey.folders.length === 1;
  const columns = [
    ...nameColumns,
    { title: isOneFolder ? 'Modified' : 'Folder', width: 'minmax(280px, 0.8fr)' },
  ];

  function rowAt(row: number): ToolRow {
    const { name = '', folder = 0, modifiedMs = 0 } = survey.items[row] ?? {};
    const newName = plan?.names[row] ?? name;
    const problem = plan?.problems.get(row);
    const detail = printable(
      plan?.untagged?.get(row) ??
        (isOneFolder ? formatDateTime(modifiedMs) : (survey.folders[folder]?.path ?? '')),
    );
    const note = (
      <>
        {problem && <CircleAlert size={14} role="img" aria-label="Problem:" />}
        <span className={problem ? 'truncate' : 'truncate muted'} title={problem ?? detail}>
          {problem ?? detail}
        </span>
      </>
    );
    return {
      className: problem ? 'problem' : undefined,
      cells: [
        <Difference key="old" name={name} other={newName} as="del" />,
        newName === name ? (
          <span className="muted">{plan && 'unchanged'}</span>
        ) : (
          <Difference key="new" name={newName} other={name} as="ins" />
        ),
        note,
      ],
    };
  }

  return (
    <ToolTable
      label="Old and new names"
      columns={columns}
      rowCount={survey.items.length}
      rowAt={rowAt}
      cursor={cursor}
      onCursor={(row) => useRename.setState({ cursor: row })}
      onKey={({ key }) => {
        if (key === 'Enter') void submit();
        return key === 'Enter';
      }}
    />
  );
}
