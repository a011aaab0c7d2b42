import './history.css';
import { History } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { type HistoryRow, journalLimits, maxFilesShown, standingWords } from '@shared/history/rows';
import { formatCount, formatDateTime, printable } from '@shared/text/format';
import { useIsActiveView } from '../app/navigation';
import type { CommandId } from '../commands/ids';
import { commandItems, hintFor } from '../commands/menus';
import { findCommand, isEnabled, runCommand } from '../commands/registry';
import { useJobs } from '../jobs/jobs';
import { Button } from '../ui/Button';
import { showMenu } from '../ui/menu';
import { EmptyState, Loading } from '../ui/states';
import { type ToolColumn, ToolTable } from '../ui/ToolTable';
import { registerHistoryCommands } from './commands';
import { choose, chosenRow, keyOf, refreshHistory, useHistory } from './state';

registerHistoryCommands();

/** The command line adds to the journal without telling the window. */
const pollMs = 2000;

const operationColumns: readonly ToolColumn[] = [
  { title: 'When', width: '140px' },
  { title: 'Operation', width: 'minmax(0, 1fr)' },
  { title: 'Items', width: '64px', align: 'end' },
  { title: 'From', width: '96px' },
  { title: 'State', width: '110px' },
];

const fileColumns: readonly ToolColumn[] = [
  { title: 'Change', width: '160px' },
  { title: 'From', width: 'minmax(0, 1fr)' },
  { title: 'To', width: 'minmax(0, 1fr)' },
];

function cellsOf({ doneMs, title, itemCount, isFromWindow, standing, isPassed }: HistoryRow) {
  const state = isPassed && standing === 'stands' ? 'Left as it is' : standingWords[standing];
  return [
    formatDateTime(doneMs),
    printable(title),
    itemCount > 0 ? formatCount(itemCount) : '',
    isFromWindow ? 'Window' : 'Command line',
    <span key="state" className="history-state" data-standing={standing}>
      {state}
    </span>,
  ];
}

const pathCell = (path = '') => (
  <span className="truncate history-path" title={printable(path)}>
    <bdi>{printable(path)}</bdi>
  </span>
);

function CommandButton({ id, label }: { id: CommandId; label: string }) {
  const command = findCommand(id);
  return (
    <Button title={hintFor(id)} disabled={!command || !isEnabled(command)} onClick={() => runCommand(id)}>
      {label}
    </Button>
  );
}

function Files({ row }: { row: HistoryRow }) {
  const { shown, fileCursor } = useHistory();
  if (shown?.key !== keyOf(row)) return <Loading />;
  const { files, isCut, error } = shown;
  if (files.length === 0) return <p className="history-note">{error ?? 'No file is on record.'}</p>;
  return (
    <>
      <ToolTable
        label="Files of the operation"
        columns={fileColumns}
        rowCount={files.length}
        rowAt={(index) => ({
          cells: [files[index]?.what, pathCell(files[index]?.from), pathCell(files[index]?.to)],
        })}
        cursor={fileCursor}
        onCursor={(cursor) => useHistory.setState({ fileCursor: cursor })}
        onKey={({ key, ctrlKey, metaKey }) =>
          key === 'Enter' && !ctrlKey && !metaKey && (runCommand('history.reveal'), true)
        }
        onOpen={() => runCommand('history.reveal')}
      />
      {isCut && <p className="history-note">Only the first {formatCount(maxFilesShown)} are listed.</p>}
    </>
  );
}

function runDefault(row: HistoryRow): true {
  runCommand(
    row.canFinish
      ? 'history.finish'
      : row.standing === 'undone'
        ? 'history.redo-chosen'
        : 'history.undo-chosen',
  );
  return true;
}

export default function HistoryView() {
  const state = useHistory();
  const { rows } = state;
  const row = chosenRow(state);
  const isActive = useIsActiveView('history');
  const statuses = useJobs((jobs) => jobs.map(({ id, status }) => `${id} ${status}`).join());
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isActive) return undefined;
    void refreshHistory();
    const timer = setInterval(() => void refreshHistory(), pollMs);
    return () => clearInterval(timer);
  }, [isActive, statuses]);
  useEffect(() => {
    if (isActive && document.activeElement?.matches('body, :disabled')) table.current?.focus();
  });
  const hasTable = row !== undefined;
  useEffect(() => {
    if (isActive && hasTable) table.current?.focus();
  }, [isActive, hasTable]);

  if (!rows) return <Loading />;
  if (!row)
    return (
      <EmptyState icon={History} title="Nothing to take back">
        What you copy, move, rename, trash, sync or replace is listed here for {journalLimits.days} days, and
        can be undone even after a restart.
      </EmptyState>
    );
  const actions = ['history.undo-chosen', 'history.redo-chosen', 'history.finish', 'history.pass'] as const;
  return (
    <div className="history">
      <div className="toolbar">
        <CommandButton id="history.undo-chosen" label="Undo" />
        <CommandButton id="history.redo-chosen" label="Redo" />
        <CommandButton id="history.finish" label="Finish" />
        <span className="muted truncate history-limits">
          The last {journalLimits.operations} operations, for {journalLimits.days} days
        </span>
        <CommandButton id="history.clear" label="Clear" />
      </div>
      <div
        className="history-part"
        onContextMenu={({ clientX: x, clientY: y }) =>
          void showMenu('Operation', commandItems(actions), { x, y })
        }
      >
        <ToolTable
          ref={table}
          label="Operations"
          columns={operationColumns}
          rowCount={rows.length}
          rowAt={(index) => ({ cells: cellsOf(rows[index] ?? row) })}
          cursor={rows.indexOf(row)}
          onCursor={(cursor) => choose(rows[cursor]?.id)}
          onKey={({ key, ctrlKey, metaKey }) => key === 'Enter' && !ctrlKey && !metaKey && runDefault(row)}
        />
      </div>
      <div className="history-part">
        <Files row={row} />
      </div>
    </div>
  );
}
