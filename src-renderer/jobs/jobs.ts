import { create } from 'zustand';
import { type JobSnapshot, hasEnded } from '@shared/jobs/job';
import { guardClosing } from '../shell/closing';
import { listen, request } from '../shell/ipc';
import { confirm } from '../ui/questions';

/** The main process's jobs, refreshed ten times a second while one runs. */
export const useJobs = create<readonly JobSnapshot[]>(() => []);

export async function watchJobs(): Promise<void> {
  listen('jobs:changed', (jobs) => useJobs.setState(jobs, true));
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
  useJobs.setState(await request('jobs:list'), true);
}
