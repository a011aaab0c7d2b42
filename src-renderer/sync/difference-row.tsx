import { ArrowLeft, ArrowRight, ChevronDown, ChevronRight, Minus, Trash2, TriangleAlert } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Difference, Side } from '@shared/sync/comparison';
import type { OutlineLine } from '@shared/sync/outline';
import { type Direction, type Effect, type Totals, effectOf, removes } from '@shared/sync/plan';
import { describeDifference } from '@shared/sync/words';
import { formatBytes, formatCount, formatDateTime, printable } from '@shared/text/format';
import { hintFor } from '../commands/menus';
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

const indentPx = 16;
const deepestIndent = 8;

/** The table keeps the focus, and two quick clicks are not a double click on the row. */
const inRow = {
  type: 'button',
  tabIndex: -1,
  onMouseDown: (event: MouseEvent) => event.preventDefault(),
  onDoubleClick: (event: MouseEvent) => event.stopPropagation(),
} as const;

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
      {...inRow}
      className="sync-action"
      data-to={to}
      data-risky={isRisky || undefined}
      title={hintFor('sync.next-action', `${describeDifference(difference)}. Click to change the action`)}
      onClick={onClick}
    >
      <Icon size={14} aria-hidden />
      {[verbs[effect], effect === 'copy' && 'to', to].filter(Boolean).join(' ')}
    </button>
  );
}

interface PlaceInOutline {
  readonly line: OutlineLine;
  readonly isFolded: boolean;
  readonly onFold: () => void;
}

function itemCell({ line, isFolded, onFold }: PlaceInOutline, icon: ReactNode) {
  const { path, depth, below, row } = line;
  const name = paths.name(path);
  const Chevron = isFolded ? ChevronRight : ChevronDown;
  return (
    <>
      <span className="sync-indent" style={{ width: indentPx * (Math.min(depth, deepestIndent) + 1) }}>
        {below > 0 && (
          <button
            {...inRow}
            aria-label={isFolded ? 'Unfold' : 'Fold'}
            aria-expanded={!isFolded}
            onClick={onFold}
          >
            <Chevron size={14} aria-hidden />
          </button>
        )}
      </span>
      {icon}
      <span className={`truncate ${row === undefined ? 'sync-folder' : 'sync-path'}`} title={printable(path)}>
        <span className="visually-hidden">{printable(path.slice(0, -name.length))}</span>
        {printable(name)}
      </span>
    </>
  );
}

/** A folder, with what is planned for all that is in it. */
export function folderRow(
  totals: Totals,
  place: PlaceInOutline,
  onAction: (button: Element) => void,
): ToolRow {
  const { left, right, trash, overwritesNewer, untouched, problems } = totals;
  const counts = [
    [right.count, 'to the right', { 'data-to': 'right' }],
    [left.count, 'to the left', { 'data-to': 'left' }],
    [overwritesNewer, 'over a newer file', { 'data-risky': true }],
    [trash.count, 'to the trash', { 'data-risky': true }],
    [untouched, 'skipped', {}],
    [problems, 'not compared', { 'data-risky': true }],
  ] as const;
  const summary = (
    <button
      key="summary"
      {...inRow}
      className="sync-folder-totals"
      title="Choose an action for all that is in this folder"
      aria-haspopup="menu"
      onClick={(event) => onAction(event.currentTarget)}
    >
      {counts.map(
        ([count, words, look]) =>
          count > 0 && <span key={words} {...look}>{`${formatCount(count)} ${words}`}</span>,
      )}
    </button>
  );
  return { cells: [itemCell(place, <FileIcon name="" isFolder />), summary] };
}

export function differenceRow(
  difference: Difference,
  to: Direction,
  place: PlaceInOutline,
  onAction: () => void,
): ToolRow {
  const { path, left, right, problem } = difference;
  const item = itemCell(
    place,
    problem === undefined ? (
      <FileIcon name={paths.name(path)} isFolder={(left ?? right)?.kind === 'folder'} />
    ) : (
      <TriangleAlert size={16} aria-hidden />
    ),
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
