import type { JobSnapshot } from '@shared/jobs/job';
import { formatCount, formatDuration, plural, printable } from '@shared/text/format';
import { lowerFirst } from '@shared/transfer/phrases';
import { showProblems } from './ProblemList';
import { request } from '../app/ipc';
import { useNavigation } from '../app/navigation';
import { showToast } from '../ui/toasts';

/** The panes show the result of a shorter job well enough. */
const noticeableMs = 2000;

/** Tells how a file operation ended. Resolves when the user has closed its list of what was left undone, if any. */
export async function reportEnd(job: JobSnapshot): Promise<void> {
  const title = printable(job.title);
  const { status, problemCount, progress } = job;
  for (const note of job.notes) showToast(`${title}: ${printable(note)}`, { tone: 'warning' });
  const isTest = job.kind === 'test';
  if (status === 'done' && isTest)
    return showToast(`${title}: no damage found in ${plural(progress.filesDone, 'file')}.`);
  if (status === 'done') {
    if (job.elapsedMs >= noticeableMs || useNavigation.getState().active !== 'files')
      showToast(`Finished ${lowerFirst(title)} in ${formatDuration(job.elapsedMs)}.`);
    return;
  }
  const problems = problemCount > 0 ? await request('jobs:problems', job.id) : [];
  const show = () =>
    showProblems(
      `${title}: ${isTest ? plural(problemCount, 'problem') : `${plural(problemCount, 'item')} left undone`}`,
      problems,
      problemCount,
    );
  if (status === 'done-with-errors') return show();
  const action = problemCount > 0 ? { label: 'What is left', run: show } : undefined;
  if (status === 'failed')
    return showToast(`${title} failed. ${printable(job.error ?? '')}`, { tone: 'error', action });
  const reached =
    progress.filesTotal > 0
      ? ` after ${formatCount(progress.filesDone)} of ${plural(progress.filesTotal, 'file')}`
      : '';
  showToast(`Cancelled ${lowerFirst(title)}${reached}.`, { tone: 'warning', action });
}
