import './jobs.css';
import { Pause, Play, X } from 'lucide-react';
import { type JobSnapshot, type JobStatus, fractionDone, isOnlyCounting } from '@shared/jobs/job';
import { describeProgress } from '@shared/jobs/describe';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { ProgressBar } from '../ui/ProgressBar';

const statusWords: Partial<Record<JobStatus, string>> = {
  queued: 'Queued',
  paused: 'Paused',
  waiting: 'Waiting for your answer',
  cancelling: 'Cancelling…',
};

/** The bar, figures and buttons of a job that has not ended. Goes inside a flex row. */
export function JobProgress({ job }: { job: JobSnapshot }) {
  const fraction = fractionDone(job.progress);
  const isPaused = job.status === 'paused';
  return (
    <>
      <ProgressBar label={job.title} fraction={fraction} isGrowing={!job.progress.totalIsFinal} />
      {!isOnlyCounting(job.progress) && <span className="job-percent">{Math.floor(fraction * 100)}%</span>}
      {statusWords[job.status] && <strong className="job-status">{statusWords[job.status]}</strong>}
      <span className="job-figures truncate muted">{describeProgress(job)}</span>
      <Button
        variant="quiet"
        icon={isPaused ? Play : Pause}
        disabled={job.status === 'cancelling'}
        onClick={() => void request(isPaused ? 'jobs:resume' : 'jobs:pause', job.id)}
      >
        {isPaused ? 'Resume' : 'Pause'}
      </Button>
      <Button
        variant="quiet"
        icon={X}
        disabled={job.status === 'cancelling'}
        onClick={() => void request('jobs:cancel', job.id)}
      >
        Cancel
      </Button>
    </>
  );
}
