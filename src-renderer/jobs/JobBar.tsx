import { hasEnded } from '@shared/jobs/job';
import { printable } from '@shared/text/format';
import { useIsActiveView } from '../app/navigation';
import { JobProgress } from './JobProgress';
import { useJobs } from './jobs';

/** A job that is over sooner would only make the window jump. */
const flickerMs = 500;

/** Keeps every unfinished job in sight, whichever view is showing. */
export function JobBar() {
  // Find shows its own search.
  const isInFind = useIsActiveView('find');
  const jobs = useJobs()
    .filter((job) => !hasEnded(job.status) && !(isInFind && job.kind === 'search'))
    .filter((job, _index, all) => all.length > 1 || job.status !== 'running' || job.elapsedMs >= flickerMs);
  if (jobs.length === 0) return null;
  return (
    <section className="job-bar" aria-label="Jobs">
      {jobs.map((job) => (
        <div key={job.id} className="job-row" role="group" aria-label={job.title}>
          <span className="job-title truncate">{printable(job.title)}</span>
          <JobProgress job={job} />
        </div>
      ))}
    </section>
  );
}
