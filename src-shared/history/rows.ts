// The journal as the window and the command line show it.

export const journalLimits = { days: 30, operations: 200, bytes: 2e9, filesOfOne: 500_000 };

/** 'stands' is done, and not taken back. 'half-undone' was interrupted while being taken back. */
export type Standing = 'running' | 'stands' | 'interrupted' | 'half-undone' | 'undone' | 'unreadable';

export const standingWords: Readonly<Record<Standing, string>> = {
  running: 'Running',
  stands: 'Done',
  interrupted: 'Interrupted',
  'half-undone': 'Partly undone',
  undone: 'Undone',
  unreadable: 'Unreadable',
};

export interface HistoryRow {
  readonly id: string;
  readonly title: string;
  readonly doneMs: number;
  readonly isFromWindow: boolean;
  readonly standing: Standing;
  readonly itemCount: number;
  /** Ctrl+Z goes on to the one before. */
  readonly isPassed: boolean;
  readonly canFinish: boolean;
}

/** One file or folder of an operation. */
export interface HistoryFile {
  readonly what: string;
  readonly from?: string;
  readonly to?: string;
}

export const maxFilesShown = 50_000;

export type Revision = 'undo' | 'redo' | 'finish';

/** What an undo or a redo would do. */
export interface Offer {
  readonly id: string;
  readonly title: string;
  /** What it does, and what it leaves as it is. */
  readonly effects: readonly string[];
  /** Why it cannot be done. */
  readonly refusal?: string;
  /** Said of an operation that is not fresh in mind. */
  readonly doneMs?: number;
}
