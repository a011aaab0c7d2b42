import './sync.css';
import { CircleCheck, FolderSync, FolderX } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import type { Difference, Places, Side } from '@shared/sync/comparison';
import { jobNamed, pairFor } from '@shared/sync/pairs';
import type { SyncJob, SyncPair } from '@shared/sync/stored';
import { describeHidden } from '@shared/sync/words';
import { type Plan, lettersOf, planFor, totalsOf } from '@shared/sync/plan';
import { plural, printable } from '@shared/text/format';
import { useActions } from '../commands/actions';
import type { CommandName } from '../commands/ids';
import { keyLabelOf } from '../commands/menus';
import { activeSide, anchorAt, shownTab } from '../files/public';
import { paths } from '../ui/paths';
import { JobProgress } from '../jobs/JobProgress';
import { useJobs } from '../jobs/jobs';
import { request } from '../app/ipc';
import { transferSettings } from '../transfer/settings';
import { Button } from '../ui/Button';
import { showMenu } from '../ui/menu';
import { showOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/states';
import { showToast } from '../ui/toasts';
import { ToolFrame } from '../ui/ToolFrame';
import { viewFile } from '../viewer/open';
import { compareAt } from './compare-panes';
import { confirmSync } from './confirm-sync';
import { jobItems, saveJob, showJobMenu } from './job-menus';
import { PlanReview } from './PlanReview';
import { syncJobs, syncSettings } from './settings';
import { type Draft, SyncForm, jobsButtonId } from './SyncForm';
import { type ComparisonState, type Question, useComparison } from './use-comparison';
import { usePair } from './use-pair';

/** Resolves to whether a file was saved. */
async function openDifference(
  { left, right, path, rightPath = path }: Difference,
  roots: Question,
  places?: Places,
): Promise<boolean> {
  const addressOn = (side: Side, below: string) => ({
    path: paths.join(roots[side], ...below.split(paths.separator)),
    place: places?.[side],
  });
  const [first, second] = [
    left?.kind === 'file' ? [addressOn('left', path)] : [],
    right?.kind === 'file' ? [addressOn('right', rightPath)] : [],
  ].flat();
  if (first && second) return compareAt(first, second);
  if (first) await viewFile(first);
  return false;
}

function NoList({ compared, error, isCancelled }: ComparisonState) {
  if (error !== undefined)
    return (
      <EmptyState icon={FolderX} title="These folders cannot be compared">
        <p role="alert">{printable(error)}</p>
      </EmptyState>
    );
  if (isCancelled)
    return (
      <EmptyState icon={FolderSync} title="The comparison was cancelled">
        Compare starts it again.
      </EmptyState>
    );
  if (!compared) return <Loading>Comparing…</Loading>;
  return (
    <EmptyState icon={CircleCheck} title="No differences">
      <p role="status">{plural(compared.equalCount, 'file is', 'files are')} the same on both sides.</p>
      {describeHidden(compared.hidden).map((words) => (
        <p key={words}>{words}.</p>
      ))}
    </EmptyState>
  );
}

function keyOf(name: CommandName<'sync'>) {
  const label = keyLabelOf(`sync.${name}`);
  return label && <kbd>{label}</kbd>;
}

interface SyncViewProps {
  /** A job is run as soon as it has been compared. */
  readonly start: SyncPair & { readonly name?: string };
  readonly close: () => void;
}

function SyncView({ start, close }: SyncViewProps) {
  const { draft, question, pair, isStale, ...form } = usePair(start);
  const { mode } = draft;
  const [loaded, setLoaded] = useState(start);
  const name = loaded.left === pair.left && loaded.right === pair.right ? loaded.name : undefined;
  const jobToRun = useRef(start.name);
  const state = useComparison(question);
  const { compared } = state;
  const job = useJobs((jobs) => jobs.find(({ id }) => id === state.jobId));
  const proposal = useMemo(() => planFor(compared?.differences ?? [], mode), [compared, mode]);
  const [edit, setEdit] = useState<{ proposal: Plan; plan: Plan }>();
  const plan = edit?.proposal === proposal ? edit.plan : proposal;
  const totals = useMemo(() => totalsOf(compared?.differences ?? [], plan), [compared, plan]);
  const [error, setError] = useState<string>();
  const modeField = useRef<HTMLSelectElement>(null);
  /** The list takes the focus when it arrives, unless the user has turned to the form meanwhile. */
  const listWantsFocus = useRef(true);
  const canSync = !isStale && plan.some(Boolean);

  function prepare(movesFocus: boolean): void {
    jobToRun.current = undefined;
    listWantsFocus.current = movesFocus;
    setError(undefined);
  }

  function compare(): void {
    prepare(true);
    form.compare();
  }

  function change(changes: Partial<Draft>, atOnce = false): void {
    prepare(false);
    (atOnce ? form.compare : form.change)(changes);
  }

  function open(other: SyncViewProps['start']): void {
    prepare(true);
    setLoaded(other);
    form.load(other);
  }

  const showFailure = (failure: unknown) => setError(printable(failureOf(failure).message));

  async function sync(asks = true): Promise<void> {
    if (!compared || !canSync) return;
    const { verify } = transferSettings.get();
    try {
      if (asks && !(await confirmSync(question, compared, plan, totals))) return;
      await request('sync:run', { jobId: compared.jobId, plan: lettersOf(plan), verify, isTold: asks });
      close();
    } catch (failure) {
      showFailure(failure);
    }
  }

  const runJob = useEffectEvent(() => {
    const jobName = jobToRun.current;
    jobToRun.current = undefined;
    if (jobName === undefined || !compared) return;
    const { trash, overwritesNewer, problems } = totals;
    const hasClash = compared.differences.some(
      ({ left, right, newer }, row) => left && right && !newer && !plan[row],
    );
    if (canSync) return void sync(hasClash || trash.count + overwritesNewer + problems > 0);
    if (hasClash || problems > 0) return;
    close();
    showToast(`“${printable(jobName)}” has nothing to sync.`);
  });
  useEffect(() => void (compared && queueMicrotask(() => runJob())), [compared]);

  async function save(): Promise<void> {
    if (isStale) return setError('Compare with these settings before you save them as a job.');
    const saved = await saveJob(pair, name).catch(showFailure);
    if (saved) setLoaded({ ...pair, name: saved });
  }

  const showJobs = () =>
    void showJobMenu({ pair, open, save }, document.getElementById(jobsButtonId) ?? { x: 0, y: 0 });

  useActions({
    'sync.run': () => sync(),
    'sync.compare': compare,
    'sync.save': save,
    'sync.jobs': showJobs,
    'sync.direction': () => modeField.current?.focus(),
  });

  function takesFocus(): boolean {
    const isWanted = listWantsFocus.current;
    listWantsFocus.current = false;
    return isWanted;
  }

  const hint = isStale ? (
    <span className="sync-warning truncate">The settings have changed. Compare again before syncing.</span>
  ) : (
    !!compared?.differences.length && (
      <span className="sync-keys truncate muted">
        {keyOf('copy-left')} {keyOf('copy-right')} copy {keyOf('trash')} trash {keyOf('skip')} skip{' '}
        {keyOf('open')} show
      </span>
    )
  );

  return (
    <ToolFrame
      title="Compare and sync"
      icon={FolderSync}
      subject={name && `Job: ${printable(name)}`}
      className="sync"
      scope="sync"
      error={error}
      form={
        <SyncForm draft={draft} onChange={change} onJobs={showJobs} modeField={modeField} isStale={isStale} />
      }
      status={job ? <JobProgress job={job} /> : hint}
      actions={
        <>
          <Button onClick={close}>Close</Button>
          <Button
            variant="primary"
            title={keyLabelOf('sync.run')}
            disabled={!canSync}
            onClick={() => void sync()}
          >
            Sync…
          </Button>
        </>
      }
      onClose={close}
      onSubmit={compare}
    >
      {compared?.differences.length ? (
        <PlanReview
          key={`${compared.jobId} ${mode}`}
          compared={compared}
          plan={plan}
          totals={totals}
          onPlan={(edited) => setEdit({ proposal, plan: edited })}
          onOpen={(difference) =>
            void openDifference(difference, question, compared?.places).then(
              (wasSaved) => wasSaved && compare(),
            )
          }
          wantsFocus={takesFocus}
        />
      ) : (
        <NoList {...state} />
      )}
    </ToolFrame>
  );
}

let isShowing = false;

export async function showSyncView(job?: SyncJob): Promise<void> {
  // A key that repeats while the code is loading asks more than once.
  if (isShowing) return;
  isShowing = true;
  try {
    await Promise.all([syncSettings.loaded, syncJobs.loaded, transferSettings.loaded]);
    if (job) syncJobs.patch({ lastName: job.name });
    const start =
      job ??
      pairFor(syncSettings.get().pairs, { left: shownTab('left').path, right: shownTab('right').path });
    await showOverlay((close) => <SyncView start={start} close={() => close()} />);
  } finally {
    isShowing = false;
  }
}

export async function chooseJob(): Promise<void> {
  await syncJobs.loaded;
  const items = jobItems(showSyncView);
  if (items.length > 0) return showMenu('Run a sync job', items, anchorAt(activeSide(), 'drives'));
  showToast('There is no sync job yet. Compare two folders, and save them under Jobs.');
}

export async function runLastJob(): Promise<void> {
  await syncJobs.loaded;
  const { jobs, lastName = '' } = syncJobs.get();
  const job = jobNamed(jobs, lastName);
  return job ? showSyncView(job) : chooseJob();
}
