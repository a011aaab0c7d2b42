import { create } from 'zustand';
import { failureOf } from '@shared/failure';
import type { UsageRow, UsageView } from '@shared/usage/view';
import { request } from '../app/ipc';
import { paths } from '../ui/paths';

interface UsageState {
  /** The folder that was sized, or is being. */
  readonly root: string;
  readonly isScanning: boolean;
  readonly view?: UsageView;
  readonly cursor: number;
  /** By name, in the folder on show. */
  readonly marks: ReadonlySet<string>;
  readonly error?: string;
}

const blank = { root: '', isScanning: false, cursor: 0, marks: new Set<string>() };

export const useUsage = create<UsageState>(() => blank);

/** Only the answer to the latest question is shown. */
let lastAsked = 0;

export const cursorRow = ({ view, cursor } = useUsage.getState()): UsageRow | undefined => view?.rows[cursor];
export const pathOf = (name: string): string => paths.join(useUsage.getState().view?.path ?? '', name);

/** The cursor goes to `name`, or else stays on its row of the same folder. */
export async function showFolder(path: string, name?: string): Promise<void> {
  const asked = ++lastAsked;
  const view = await request('usage:view', path);
  if (asked !== lastAsked) return;
  useUsage.setState((before) => {
    const isSame = before.view?.path === view.path;
    const named = view.rows.findIndex((row) => row.name === name);
    const kept = view.rows.filter((row) => isSame && before.marks.has(row.name));
    const cursor =
      named >= 0 ? named : isSame ? Math.max(0, Math.min(before.cursor, view.rows.length - 1)) : 0;
    return { view, cursor, marks: new Set(kept.map((row) => row.name)), isScanning: false };
  });
}

export async function scan(root: string, shown = root, name?: string): Promise<void> {
  const asked = ++lastAsked;
  useUsage.setState({ ...blank, root, isScanning: true }, true);
  try {
    const isDone = await request('usage:scan', root);
    if (asked !== lastAsked) return;
    if (isDone) await showFolder(shown, name);
    else useUsage.setState({ isScanning: false });
  } catch (error) {
    if (asked === lastAsked) useUsage.setState({ isScanning: false, error: failureOf(error).message });
  }
}

/** Above the folder that was sized, it sizes that one. */
export function goTo(path: string): Promise<void> {
  const { root, view } = useUsage.getState();
  const name = paths.parts(view?.path ?? root)[paths.parts(path).length]?.name;
  return view && paths.contains(root, path) ? showFolder(path, name) : scan(path, path, name);
}

export async function followChange(folders: readonly string[]): Promise<void> {
  if (!useUsage.getState().view) return;
  await request('usage:update', [...folders]);
  const { view } = useUsage.getState();
  if (view) await showFolder(view.path, cursorRow()?.name);
}

export function toggleMark(name: string): void {
  const marks = new Set(useUsage.getState().marks);
  if (!marks.delete(name)) marks.add(name);
  useUsage.setState({ marks });
}

export async function forget(): Promise<void> {
  lastAsked++;
  useUsage.setState(blank, true);
  await request('usage:close');
}
