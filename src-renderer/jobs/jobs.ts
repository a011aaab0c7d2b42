import { create } from 'zustand';
import { type JobKind, type JobSnapshot, type JobStatus, hasEnded } from '@shared/jobs/job';
import { registerCommands } from '../commands/registry';
import { guardClosing } from '../app/closing';
import { listen, request } from '../app/ipc';
import { confirm } from '../ui/questions';

/** The main process's jobs, refreshed several times a second while one runs. */
export const useJobs = create<readonly JobSnapshot[]>(() => []);

/** Other jobs belong to a view, which tells how they ended. */
const fileOperations: readonly JobKind[] = [
  'copy',
  'move',
  'rename',
  'replace',
  'trash',
  'delete',
  'undo',
  'change',
  'pack',
  'unpack',
  'test',
  'sync',
];

/** A reply can arrive after newer news, and an ended job sends no more to put that right. */
async function refresh(): Promise<void> {
  const before = useJobs.getState();
  const jobs = await request('jobs:list');
  if (useJobs.getState() === before) useJobs.setState(jobs, true);
  else await refresh();
}

let isAttending = false;

const needsUser = (job: JobSnapshot) =>
  job.question !== undefined || (hasEnded(job.status) && fileOperations.includes(job.kind));

/**
 * Shows questions and end reports, one at a time. Main keeps each until it is answered or dismissed, so those that
 * a reload interrupts come back.
 */
async function attend(): Promise<void> {
  if (isAttending) return;
  isAttending = true;
  try {
    for (let job; (job = useJobs.getState().find(needsUser)); await refresh()) {
      if (job.question) {
        const answer = await (await import('./QuestionDialog')).askJobQuestion(job.title, job.question);
        await request('jobs:answer', { id: job.id, answer });
      } else {
        await (await import('./report')).reportEnd(job);
        await request('jobs:dismiss', job.id);
      }
    }
  } finally {
    isAttending = false;
  }
}

/** Resolves once no file operation is queued or at work. */
export function whenNoJobRuns(): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (useJobs.getState().some((job) => fileOperations.includes(job.kind))) return;
      stop();
      resolve();
    };
    const stop = useJobs.subscribe(check);
    check();
  });
}

function withStatus(...statuses: JobStatus[]): JobSnapshot[] {
  return useJobs.getState().filter((job) => statuses.includes(job.status));
}

async function pauseOrResume(): Promise<void> {
  const active = withStatus('running', 'queued');
  // Newest first, so that a freed lane starts nothing.
  for (const job of active.toReversed()) await request('jobs:pause', job.id);
  if (active.length === 0) for (const job of withStatus('paused')) await request('jobs:resume', job.id);
}

export function registerJobCommands(): void {
  const unfinished = () => [...withStatus('running'), ...withStatus('paused', 'queued')];
  const isEnabled = () => unfinished().length > 0;
  registerCommands('global', 'Jobs', [
    {
      id: 'jobs.pause',
      title: 'Pause or resume all jobs',
      keys: ['Ctrl+J', 'Pause'],
      isEnabled,
      run: pauseOrResume,
    },
    {
      id: 'jobs.cancel',
      title: 'Cancel the current job',
      keys: ['Ctrl+Shift+J'],
      isEnabled,
      run() {
        const [job] = unfinished();
        return job && request('jobs:cancel', job.id);
      },
    },
  ]);
}

export async function watchJobs(): Promise<void> {
  listen('jobs:changed', (jobs) => useJobs.setState(jobs, true));
  useJobs.subscribe(() => void attend());
  guardClosing(() => {
    const titles = useJobs
      .getState()
      .filter((job) => !hasEnded(job.status))
      .map((job) => job.title);
    return (
      titles.length === 0 ||
      confirm(
        'Quit while work is going on?',
        `Quitting stops: ${titles.join('; ')}.`,
        'Stop and quit',
        'danger',
      )
    );
  });
  await refresh();
}
