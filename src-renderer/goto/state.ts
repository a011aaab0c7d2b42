// The dialog's text and rows, for as long as it is open.
import { create } from 'zustand';
import { failureOf } from '@shared/failure';
import type { Glance } from '@shared/files/glance';
import { type Coverage, type Match, type Matches, maxRows } from '@shared/goto/rows';
import { listen, request } from '../app/ipc';

interface GotoState {
  readonly text: string;
  /** The answer for an earlier text stays until the next has come. */
  readonly found?: Matches & { readonly text: string };
  /** The row that the user has moved to. Otherwise the cursor is on the best, whichever that becomes. */
  readonly chosenPath?: string;
  readonly glances: ReadonlyMap<string, Glance>;
  readonly coverage?: Coverage;
  readonly error?: string;
}

export const useGoto = create<GotoState>(() => ({ text: '', glances: new Map() }));

/** Without those that have gone since they were remembered. */
export const rowsOf = ({ found, glances, error }: GotoState): Match[] =>
  found && !error ? found.rows.filter(({ path }) => !glances.get(path)?.isGone) : [];

/** Undefined while there are no rows. */
export function cursorOf(state: GotoState): number | undefined {
  const rows = rowsOf(state);
  const chosen = rows.findIndex(({ path }) => path === state.chosenPath);
  return rows.length === 0 ? undefined : Math.max(0, chosen);
}

const glancedAt = new Set<string>();
let searching: Promise<void> | undefined;
let isOutdated = false;

const showError = (error: unknown) => useGoto.setState({ error: failureOf(error).message });

/** One search is under way at a time, so typing never queues work. */
function search(): void {
  isOutdated = true;
  searching ??= (async () => {
    while (isOutdated) {
      isOutdated = false;
      const { text } = useGoto.getState();
      await request('goto:search', { text, limit: maxRows }).then(
        (matches) => useGoto.setState({ found: { ...matches, text }, error: undefined }),
        showError,
      );
    }
    searching = undefined;
  })();
}

export function setText(text: string): void {
  useGoto.setState({ text, chosenPath: undefined });
  search();
}

/** The row under the cursor, once the rows are those for what has been typed. */
export async function cursorRow(): Promise<Match | undefined> {
  if (useGoto.getState().found?.text !== useGoto.getState().text) await searching;
  const state = useGoto.getState();
  return rowsOf(state)[cursorOf(state) ?? 0];
}

export function glanceAt(rows: readonly Match[]): void {
  const paths = rows.map(({ path }) => path).filter((path) => !glancedAt.has(path));
  for (const path of paths) glancedAt.add(path);
  if (paths.length > 0) void request('goto:glance', paths);
}

export async function refresh(): Promise<void> {
  glancedAt.clear();
  await request('goto:refresh').catch(showError);
}

/** Gives the function that ends it. */
export function begin(text: string, near: string | undefined): () => void {
  glancedAt.clear();
  useGoto.setState({ text, glances: new Map() }, true);
  const stops = [
    listen('goto:changed', (coverage) => {
      useGoto.setState({ coverage });
      search();
    }),
    listen('goto:glanced', (news) =>
      useGoto.setState(({ glances }) => ({ glances: new Map([...glances, ...news]) })),
    ),
  ];
  request('goto:open', { near }).then(
    (first) => useGoto.setState(({ coverage = first }) => ({ coverage })),
    showError,
  );
  search();
  return () => stops.forEach((stop) => stop());
}
