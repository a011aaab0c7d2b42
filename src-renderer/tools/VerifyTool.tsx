import './tools.css';
import { Check, CircleCheck, FileCheck, FileX, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { type Checked, type Verdict, type Verification, verdicts } from '@shared/checksums/format';
import { failureOf } from '@shared/failure';
import { hasEnded } from '@shared/jobs/job';
import { formatCount, plural, printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { showView } from '../app/navigation';
import { JobProgress } from '../jobs/JobProgress';
import { useJobs } from '../jobs/jobs';
import { Button } from '../ui/Button';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';
import { EmptyState, Loading } from '../ui/states';
import { showToast } from '../ui/toasts';
import { ToolFrame } from '../ui/ToolFrame';
import { type ToolColumn, ToolTable } from '../ui/ToolTable';

/** With neither field, it was cancelled. */
interface Outcome {
  readonly verification?: Verification;
  readonly error?: string;
}

const words: Readonly<Record<Verdict, readonly [label: string, one: string, many: string]>> = {
  differs: ['Differs', 'file differs', 'files differ'],
  missing: ['Missing', 'file is missing', 'files are missing'],
  unreadable: ['Unreadable', 'file could not be read', 'files could not be read'],
  'bad-line': ['No checksum', 'line is no checksum', 'lines are no checksums'],
  matches: ['Matches', 'file matches', 'files match'],
};

const columns: ToolColumn[] = [
  { title: 'Result', width: '110px' },
  { title: 'File', width: 'minmax(0, 1fr)' },
  { title: 'Checksum', width: 'minmax(0, 1fr)' },
];

const isGood = ({ rows }: Verification) => rows[0]?.verdict === 'matches';

function summaryOf({ counts }: Verification): string {
  const found = verdicts.filter((verdict) => counts[verdict] > 0);
  return found.map((verdict) => plural(counts[verdict], words[verdict][1], words[verdict][2])).join(' · ');
}

function Results({ rows, close }: { rows: readonly Checked[]; close: () => void }) {
  const [cursor, setCursor] = useState(0);
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => table.current?.focus(), []);
  function reveal(row: number): true {
    close();
    showView('files', { kind: 'reveal', path: rows[row]?.path ?? '' });
    return true;
  }
  function rowAt(row: number) {
    const { verdict, name, detail } = rows[row] as Checked;
    const Icon = verdict === 'matches' ? Check : X;
    const result = (
      <>
        <Icon size={14} aria-hidden />
        {words[verdict][0]}
      </>
    );
    return {
      cells: [result, printable(name), printable(detail)],
      className: verdict === 'matches' ? '' : 'problem',
    };
  }
  return (
    <ToolTable
      ref={table}
      label="Results"
      {...{ columns, rowAt, cursor }}
      rowCount={rows.length}
      onCursor={setCursor}
      onKey={({ key }) => key === 'Enter' && reveal(cursor)}
      onOpen={reveal}
    />
  );
}

interface Props {
  readonly lists: readonly string[];
  readonly jobId: number;
  readonly ending: Promise<Outcome>;
  readonly close: () => void;
}

function VerifyTool({ lists, jobId, ending, close }: Props) {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => void ending.then(setOutcome), [ending]);
  const job = useJobs().find(({ id, status }) => id === jobId && !hasEnded(status));
  const { verification, error } = outcome ?? {};
  const total = Object.values(verification?.counts ?? {}).reduce((sum, count) => sum + count, 0);
  const Icon = verification && isGood(verification) ? CircleCheck : TriangleAlert;
  const hint =
    verification && total > verification.rows.length
      ? `The first ${formatCount(verification.rows.length)} are listed`
      : 'Enter shows a file in the pane';
  return (
    <ToolFrame
      title="Verify checksums"
      icon={FileCheck}
      subject={printable(lists.map(paths.name).join(', '))}
      className="verify"
      form={
        <p className="verify-summary" role="status" data-good={verification && isGood(verification)}>
          {verification && (
            <>
              <Icon size={16} aria-hidden />
              {summaryOf(verification)}
            </>
          )}
        </p>
      }
      status={job ? <JobProgress job={job} /> : verification && hint}
      actions={<Button onClick={close}>{outcome ? 'Close' : 'Go on in the background'}</Button>}
      onClose={close}
    >
      {verification ? (
        <Results rows={verification.rows} close={close} />
      ) : outcome ? (
        <EmptyState icon={FileX} title={error ? 'Nothing was verified' : 'Verifying was cancelled'}>
          {error && printable(error)}
        </EmptyState>
      ) : (
        <Loading>Reading the files…</Loading>
      )}
    </ToolFrame>
  );
}

export async function verifyChecksums(lists: string[]): Promise<void> {
  const jobId = await request('tools:verify', lists);
  let isOver = false;
  const ending = request('tools:verification', jobId)
    .then(
      (verification): Outcome => ({ verification }),
      (failure: unknown): Outcome => ({ error: failureOf(failure).message }),
    )
    .finally(() => (isOver = true));
  const show = () =>
    showOverlay((close) => <VerifyTool {...{ lists, jobId, ending }} close={() => close()} />);
  await show();
  if (isOver) return;
  const { verification, error } = await ending;
  if (error) showToast(printable(error), { tone: 'error' });
  else if (verification)
    showToast(`${summaryOf(verification)}.`, {
      tone: isGood(verification) ? 'success' : 'error',
      action: { label: 'Show', run: show },
    });
}
