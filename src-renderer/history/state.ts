import { create } from 'zustand';
import { failureOf } from '@shared/failure';
import type { HistoryFile, HistoryRow } from '@shared/history/rows';
import { request } from '../app/ipc';

interface Files {
  /** Of the row and its state, so that they are fetched again when that changes. */
  readonly key: string;
  readonly files: readonly HistoryFile[];
  readonly isCut?: boolean;
  readonly error?: string;
}

interface HistoryState {
  readonly rows?: readonly HistoryRow[];
  readonly chosenId?: string;
  readonly shown?: Files;
  readonly fileCursor: number;
}

export const useHistory = create<HistoryState>(() => ({ fileCursor: 0 }));

export function chosenRow({ rows, chosenId } = useHistory.getState()): HistoryRow | undefined {
  return rows?.find(({ id }) => id === chosenId) ?? rows?.[0];
}

export const keyOf = (row: HistoryRow | undefined) => (row ? `${row.id} ${row.standing} ${row.doneMs}` : '');

let isFetching = false;

/** One request at a time, so that holding an arrow key does not read every list on the way. */
async function fetchFiles(): Promise<void> {
  const row = chosenRow();
  if (!row || isFetching || useHistory.getState().shown?.key === keyOf(row)) return;
  isFetching = true;
  const files = await request('history:files', row.id).catch((error: unknown) => ({
    files: [],
    error: failureOf(error).message,
  }));
  isFetching = false;
  useHistory.setState({ shown: { key: keyOf(row), ...files }, fileCursor: 0 });
  await fetchFiles();
}

export function choose(chosenId: string | undefined): void {
  useHistory.setState({ chosenId });
  void fetchFiles();
}

export async function refreshHistory(): Promise<void> {
  const rows = await request('history:list');
  if (JSON.stringify(rows) !== JSON.stringify(useHistory.getState().rows)) useHistory.setState({ rows });
  await fetchFiles();
}
