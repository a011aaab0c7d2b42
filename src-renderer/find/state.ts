import { create } from 'zustand';
import { type Form, emptyForm, queryOf } from '@shared/find/form';
import type { Query } from '@shared/find/query';
import type { ResultsSummary, Row } from '@shared/find/results';
import { failureOf } from '@shared/failure';
import { paths } from '../ui/paths';
import { appInfo } from '../app/app-info';
import { listen, request } from '../app/ipc';
import { setSubtitle } from '../app/navigation';
import { stored } from '../app/stored';

const maxHistory = 30;

/** The Replace row. It has an accent switch of its own, which starts off. */
interface Replacing {
  readonly isOpen: boolean;
  readonly replacement: string;
  readonly keepsCase: boolean;
  readonly ignoreAccents: boolean;
}

interface FindState {
  readonly replacing: Replacing;
  readonly form: Form;
  /** The form as it was when the last search started. */
  readonly searchedForm?: Form;
  /** Its folders had been searched before. */
  readonly isFolderKnown?: boolean;
  /** Why the last search could not start. */
  readonly error?: string;
  readonly summary?: ResultsSummary;
  readonly filter: string;
  readonly cursor: number;
}

export const findSettings = stored('find');
// The preview would otherwise wait for these at the first hit, which hides the view and takes the focus from the text.
stored('viewer');
export const useFind = create<FindState>(() => ({
  form: emptyForm,
  replacing: { isOpen: false, replacement: '', keepsCase: false, ignoreAccents: false },
  filter: '',
  cursor: 0,
}));

export function editForm(changes: Partial<Form>): void {
  useFind.setState(({ form }) => ({ form: { ...form, ...changes }, error: undefined }));
}

export function editReplacing(changes: Partial<Replacing>): void {
  useFind.setState(({ replacing }) => ({ replacing: { ...replacing, ...changes }, error: undefined }));
}

export const ignoresAccents = ({ form, replacing }: FindState) =>
  (replacing.isOpen ? replacing : form).ignoreAccents;

/** What the form asks for now. Throws a UserError for a field that cannot be read. */
export function askedQuery(): Query {
  const state = useFind.getState();
  const query = queryOf(state.form, paths, appInfo().homeFolder);
  return state.replacing.isOpen
    ? { ...query, ignoreAccents: ignoresAccents(state), isForReplace: true }
    : query;
}

/** Replies and events can overtake each other, so only news is taken. */
export function showSummary(summary: ResultsSummary | undefined): void {
  if (!summary) return;
  const old = useFind.getState().summary;
  if (summary.jobId === old?.jobId) {
    if (summary.revision >= old.revision && (summary.ending || !old.ending)) useFind.setState({ summary });
  } else if (summary.jobId > (old?.jobId ?? 0)) {
    useFind.setState({ summary, filter: summary.filter, cursor: 0 });
    setSubtitle('find', summary.query.text || summary.query.mask || undefined);
  }
}

listen('find:changed', showSummary);

let askedForm: Form | undefined;

/** Whether a search for just this form has been asked for, though it may not have begun yet. */
export const wasAsked = (form: Form): boolean => form === askedForm;

/** Throws what keeps it from starting. */
export async function searchAsAsked(channel: 'find:start' | 'find:start-if-indexed'): Promise<void> {
  const { form } = useFind.getState();
  const { history, order } = findSettings.get();
  const isFolderKnown = history.some(({ folders }) => folders === form.folders);
  askedForm = form;
  const summary = await request(channel, { query: askedQuery(), order });
  if (!summary) return;
  showSummary(summary);
  useFind.setState({ error: undefined, searchedForm: form, isFolderKnown });
}

export async function startSearch(): Promise<void> {
  const { form } = useFind.getState();
  const { history } = findSettings.get();
  try {
    await searchAsAsked('find:start');
  } catch (error) {
    useFind.setState({ error: failureOf(error).message });
    return;
  }
  const isSame = (other: Form) =>
    Object.entries(form).every(([name, value]) => other[name as keyof Form] === value);
  findSettings.patch({ history: [form, ...history.filter((other) => !isSame(other))].slice(0, maxHistory) });
}

export function setFilter(filter: string): Promise<void> {
  useFind.setState({ filter, cursor: 0 });
  return request('find:filter', filter);
}

export function cursorOf({ cursor, summary }: FindState): number {
  return Math.max(0, Math.min(cursor, (summary?.rowCount ?? 0) - 1));
}

export function moveCursor(cursor: number): void {
  useFind.setState((state) => ({ cursor: cursorOf({ ...state, cursor }) }));
}

export async function cursorRow(): Promise<Row | undefined> {
  return (await request('find:rows', { first: cursorOf(useFind.getState()), count: 1 }))[0];
}

export async function setCollapsed(row: number | undefined, isCollapsed: boolean): Promise<void> {
  showSummary(await request('find:collapse', { row, isCollapsed }));
  moveCursor(row ?? 0);
}
