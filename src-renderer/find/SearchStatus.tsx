import { CircleAlert, CircleCheck, CircleStop, ScanText, TriangleAlert } from 'lucide-react';
import { unreadScans } from '@shared/find/results';
import type { JobSnapshot } from '@shared/jobs/job';
import { formatBytes, formatCount, formatDuration, plural } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { JobProgress } from '../jobs/JobProgress';
import { useJobs } from '../jobs/jobs';
import { Button } from '../ui/Button';
import { IndexOffer } from './IndexOffer';
import { useFind } from './state';

function Ending({ job: { status, progress, elapsedMs, error } }: { job: JobSnapshot }) {
  const isByName = useFind((state) => state.summary?.query.text === '');
  const { bytesDone, filesDone } = progress;
  const amount = `${plural(filesDone, isByName ? 'name' : 'file')}${bytesDone > 0 ? ` (${formatBytes(bytesDone)})` : ''}`;
  const [Icon, text] =
    status === 'failed'
      ? [CircleAlert, `The search failed, so the results are incomplete: ${error}`]
      : status === 'cancelled'
        ? [CircleStop, `Cancelled after ${amount}. The results are incomplete.`]
        : [CircleCheck, `Searched ${isByName ? 'by name' : amount} in ${formatDuration(elapsedMs)}`];
  return (
    <>
      <Icon className={`find-ending ${status}`} size={15} aria-hidden />
      <span className="job-figures truncate muted" role="status" title={text}>
        {text}
      </span>
    </>
  );
}

export function SearchStatus() {
  const jobId = useFind((state) => state.summary?.jobId);
  const ending = useFind((state) => state.summary?.ending);
  const running = useJobs((jobs) => jobs.find((job) => job.id === jobId));
  const scans = useFind((state) => state.summary?.scans ?? 0);
  const repeated = useFind(({ summary, isFolderKnown }) =>
    isFolderKnown && summary?.ending ? summary : undefined,
  );
  const job = ending ?? running;
  if (jobId === undefined) return null;
  return (
    <div className="job-row find-status" role="group" aria-label="Search progress">
      {ending ? <Ending job={ending} /> : job && <JobProgress job={job} />}
      {repeated && <IndexOffer key={jobId} summary={repeated} />}
      {ending && scans > 0 && (
        <Button
          variant="quiet"
          icon={ScanText}
          title={unreadScans(scans)}
          onClick={() => runCommand('find.read-scans')}
        >
          Read {formatCount(scans)} {scans === 1 ? 'scan or picture' : 'scans and pictures'}
        </Button>
      )}
      {job && job.problemCount > 0 && (
        <Button
          className="find-skipped"
          variant="quiet"
          icon={TriangleAlert}
          onClick={() => runCommand('find.skipped')}
        >
          {formatCount(job.problemCount)} skipped
        </Button>
      )}
    </div>
  );
}
