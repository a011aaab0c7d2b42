// The search and its findings. They outlast the dialog, so that the user can look at a file in a pane and come back.
import { create } from 'zustand';
import { type Findings, type Group, without } from '@shared/duplicates/groups';
import { joinFolders, splitFolders } from '@shared/find/form';
import type { DuplicatesSearch } from '@shared/ipc/channels/duplicates';
import { failureOf } from '@shared/failure';
import type { JobProblem } from '@shared/jobs/job';
import type { PathChange } from '@shared/transfer/changes';
import { paths } from '../ui/paths';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { onPathsChanged } from '../transfer/operations';

export interface Form {
  readonly folders: string;
  readonly mask: string;
  readonly minSizeBytes: number;
  readonly includesHidden: boolean;
}

export interface Result extends Findings {
  readonly roots: readonly string[];
  readonly problems: readonly JobProblem[];
  readonly problemCount: number;
}

interface DuplicatesState {
  readonly form: Form;
  /** Set while a search runs. */
  readonly searchId?: number;
  readonly trashId?: number;
  readonly result?: Result;
  /** The result's groups without the paths that are `gone`. */
  readonly groups: readonly Group[];
  /** What Twindeck has removed or moved since the search began, each with all below it. */
  readonly gone: ReadonlySet<string>;
  readonly marks: ReadonlySet<string>;
  readonly cursor: number;
  /** False once the form has been edited, since Enter is then meant to search. */
  readonly focusesTable?: boolean;
  readonly error?: string;
}

const noResult = { result: undefined, groups: [], marks: new Set<string>(), cursor: 0, error: undefined };

export const useDuplicates = create<DuplicatesState>(() => ({
  ...noResult,
  form: { folders: '', mask: '', minSizeBytes: 1, includesHidden: false },
  gone: new Set(),
}));

export function editForm(changes: Partial<Form>): void {
  useDuplicates.setState(({ form }) => ({
    form: { ...form, ...changes },
    error: undefined,
    focusesTable: false,
  }));
}

export function showFailure(error: unknown): void {
  useDuplicates.setState({ error: failureOf(error).message });
}

function remaining({ groups }: Findings, gone: ReadonlySet<string>): readonly Group[] {
  if (gone.size === 0) return groups;
  return without(groups, (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf(paths.separator, end - 1))
      if (gone.has(path.slice(0, end))) return true;
    return false;
  });
}

function followChange({ removed, moved }: PathChange): void {
  const { result, searchId, marks, groups: before, gone: goneBefore } = useDuplicates.getState();
  if ((!result && searchId === undefined) || removed.length + moved.length === 0) return;
  const gone = new Set([...goneBefore, ...removed, ...moved.map(({ from }) => from)]);
  // An undo brings copies back. A name that one file left and another took stays gone.
  for (const { to } of moved) if (goneBefore.has(to)) gone.delete(to);
  const groups = result ? remaining(result, gone) : [];
  const sizeBefore = new Map(
    before.flatMap(({ copies }) => copies.map(({ path }) => [path, copies.length] as const)),
  );
  // A group that changed loses its marks, since the copy that was to stay may be the one that went.
  const stillMarked = groups.flatMap(({ copies }) =>
    copies.every(({ path }) => sizeBefore.get(path) === copies.length)
      ? copies.map(({ path }) => path).filter((path) => marks.has(path))
      : [],
  );
  useDuplicates.setState({ gone, groups, marks: new Set(stillMarked) });
}

onPathsChanged(followChange);

async function awaitFindings({ jobId, query }: DuplicatesSearch): Promise<void> {
  useDuplicates.setState({ ...noResult, searchId: jobId, focusesTable: true, gone: new Set() });
  const end = (changes: Partial<DuplicatesState>) =>
    useDuplicates.getState().searchId === jobId &&
    useDuplicates.setState({ ...changes, searchId: undefined });
  try {
    const findings = await request('duplicates:findings', jobId);
    if (!findings) return void end({});
    const problems = await request('jobs:problems', jobId);
    const job = (await request('jobs:list')).find(({ id }) => id === jobId);
    const result = {
      ...findings,
      roots: query.roots,
      problems,
      problemCount: job?.problemCount ?? problems.length,
    };
    end({ result, groups: remaining(result, useDuplicates.getState().gone), cursor: 1 });
  } catch (error) {
    end({ error: failureOf(error).message });
  } finally {
    await request('jobs:dismiss', jobId);
  }
}

export async function startSearch(): Promise<void> {
  const { folders, ...options } = useDuplicates.getState().form;
  const { homeFolder } = appInfo();
  const roots = splitFolders(folders).map((folder) => paths.resolve(homeFolder, folder, homeFolder));
  if (roots.length === 0) return useDuplicates.setState({ error: 'Name at least one folder to look in.' });
  await request('duplicates:start', { roots, ...options }).then(awaitFindings, showFailure);
}

/** Offers `roots` for the next search, unless one is running. */
export async function prepare(roots: readonly string[]): Promise<void> {
  const search = await request('duplicates:open');
  if (useDuplicates.getState().searchId !== undefined) return;
  if (!search) return editForm({ folders: joinFolders(roots) });
  const { roots: searched, ...options } = search.query;
  editForm({ ...options, folders: joinFolders(searched) });
  void awaitFindings(search);
}
