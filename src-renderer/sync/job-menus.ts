// Saving, opening and removing named sync jobs.
import { UserError } from '@shared/failure';
import { jobNamed } from '@shared/sync/pairs';
import type { SyncJob, SyncPair } from '@shared/sync/stored';
import { modeLabels } from '@shared/sync/words';
import { printable } from '@shared/text/format';
import { keyLabelOf } from '../commands/menus';
import { type MenuAnchor, type MenuItem, showMenu } from '../ui/menu';
import { paths } from '../ui/paths';
import { askText, confirm } from '../ui/questions';
import { syncJobs, syncSettings } from './settings';

function gistOf({ left, right, mode }: SyncJob): string {
  const arrow = mode === 'both' ? '↔' : mode.endsWith('left') ? '←' : '→';
  return printable(
    `${paths.name(left)} ${arrow} ${paths.name(right)}${mode.startsWith('mirror') ? ', mirror' : ''}`,
  );
}

export function jobItems(run: (job: SyncJob) => unknown): MenuItem[] {
  return syncJobs
    .get()
    .jobs.map((job) => ({ label: printable(job.name), hint: gistOf(job), run: () => run(job) }));
}

/** Resolves to the name that it was saved under. */
export async function saveJob(pair: SyncPair, lastName = ''): Promise<string | undefined> {
  if (pair.mode === 'none')
    throw new UserError('bad-input', `A job needs another direction than “${modeLabels.none}”.`);
  const typed = await askText({ title: 'Save as a job', label: 'Name', action: 'Save', initial: lastName });
  const name = typed?.trim();
  if (!name) return undefined;
  const { jobs } = syncJobs.get();
  const old = jobNamed(jobs, name);
  if (
    old &&
    !(await confirm(`Replace “${printable(old.name)}”?`, `That job syncs ${gistOf(old)}.`, 'Replace'))
  )
    return undefined;
  const kept = [...jobs.filter((job) => job !== old), { ...pair, name }];
  syncJobs.set({ jobs: kept.toSorted((a, b) => a.name.localeCompare(b.name)), lastName: name });
  return name;
}

async function removeJob({ name }: SyncJob): Promise<void> {
  if (await confirm(`Remove “${printable(name)}”?`, 'Its folders stay as they are.', 'Remove', 'danger'))
    syncJobs.patch({ jobs: syncJobs.get().jobs.filter((job) => job.name !== name) });
}

interface JobActions {
  readonly pair: SyncPair;
  readonly open: (pair: SyncPair) => void;
  readonly save: () => unknown;
}

export function showJobMenu({ pair, open, save }: JobActions, anchor: MenuAnchor): Promise<void> {
  const { pairs: _pairs, ...earlier } = syncSettings.get();
  const jobs = jobItems(open);
  const items: MenuItem[] = [
    ...jobs,
    ...(jobs.length > 0 ? ['-' as const] : []),
    { label: 'Save as a job…', hint: keyLabelOf('sync.save'), run: save },
    ...(jobs.length > 0 ? [{ label: 'Remove', items: jobItems(removeJob) }] : []),
    ...(earlier.mode
      ? [{ label: 'Use the settings from version 0.1', run: () => open({ ...pair, ...earlier }) }]
      : []),
  ];
  return showMenu('Sync jobs', items, anchor);
}
