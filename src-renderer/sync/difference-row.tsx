import { ArrowLeft, ArrowRight, Minus, Trash2, TriangleAlert } from 'lucide-react';
import type { Difference, Side } from '@shared/sync/comparison';
import { type Direction, type Effect, effectOf, removes } from '@shared/sync/plan';
import { describeDifference } from '@shared/sync/words';
import { formatBytes, formatCount, formatDateTime, printable } from '@shared/text/format';
import { FileIcon } from '../ui/FileIcon';
import { paths } from '../ui/paths';
import type { ToolColumn, ToolRow } from '../ui/ToolTable';

export const columns: readonly ToolColumn[] = [
  { title: 'Item', width: 'minmax(110px, 1fr)' },
  { title: 'Left size', width: '60px', align: 'end' },
  { title: 'Left date', width: 'minmax(60px, 150px)' },
  { title: 'Action', width: '132px', align: 'center' },
  { title: 'Right size', width: '60px', align: 'end' },
  { title: 'Right date', width: 'minmax(60px, 150px)' },
];

const verbs: Readonly<Record<Effect, string>> = {
  none: 'Skip',
  copy: 'Copy',
  overwrite: 'Overwrite',
  replace: 'Replace',
  trash: 'Trash',
};

const kindLabels = { folder: 'Folder', link: 'Link', special: 'Special' };

function sideCells(difference: Difference, side: Side, isLost: boolean) {
  const entry = difference[side];
  if (!entry) return ['', ''];
  const { kind, sizeBytes, modifiedMs } = entry;
  const className = `truncate ${isLost ? 'sync-lost' : ''}`;
  const seconds = String(new Date(modifiedMs).getSeconds()).padStart(2, '0');
  const isNewer = difference.newer === side;
  return [
    <span
      key="size"
      className={className}
      title={kind === 'file' ? `${formatCount(sizeBytes)} bytes` : undefined}
    >
      {kind === 'file' ? formatBytes(sizeBytes) : kindLabels[kind]}
    </span>,
    <span key="date" className={`${className} ${isNewer ? 'sync-newer' : ''}`}>
      {formatDateTime(modifiedMs)}:{seconds}
      {isNewer && <span className="visually-hidden"> newer</span>}
    </span>,
  ];
}

function actionCell(difference: Difference, to: Direction, onClick: () => void) {
  const effect = effectOf(difference, to);
  const Icon =
    effect === 'none' ? Minus : effect === 'trash' ? Trash2 : to === 'left' ? ArrowLeft : ArrowRight;
  const isRisky = removes(effect) || (effect === 'overwrite' && difference.newer === to);
  return (
    <button
      key="action"
      type="button"
      tabIndex={-1}
      className="sync-action"
      data-to={to}
      data-risky={isRisky || undefined}
      title={`${describeDifference(difference)}. Click or press Space to change the action.`}
      // The table keeps the focus, and two quick clicks are not a double click on the row.
      onMouseDown={(event) => event.preventDefault()}
      onDoubleClick={(event) => event.stopPropagation()}
      onClick={onClick}
    >
      <Icon size={14} aria-hidden />
      {[verbs[effect], effect === 'copy' && 'to', to].filter(Boolean).join(' ')}
    </button>
  );
}

export function differenceRow(difference: Difference, to: Direction, onAction: () => void): ToolRow {
  const { path, left, right, problem } = difference;
  const name = paths.name(path);
  const item = (
    <>
      {problem === undefined ? (
        <FileIcon name={name} isFolder={(left ?? right)?.kind === 'folder'} />
      ) : (
        <TriangleAlert size={16} aria-hidden />
      )}
      <span className="sync-path" title={printable(path)}>
        <span className="truncate muted">{printable(path.slice(0, -name.length))}</span>
        <span className="truncate">{printable(name)}</span>
      </span>
    </>
  );
  if (problem !== undefined) return { className: 'problem', cells: [item, printable(problem)] };
  return {
    cells: [
      item,
      ...sideCells(difference, 'left', to === 'left'),
      actionCell(difference, to, onAction),
      ...sideCells(difference, 'right', to === 'right'),
    ],
  };
}
