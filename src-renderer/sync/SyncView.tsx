import './sync.css';
import { CircleCheck, FolderSync, FolderX } from 'lucide-react';
import { type KeyboardEvent, useMemo, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import type { Difference } from '@shared/sync/comparison';
import { maxToleranceSeconds } from '@shared/sync/stored';
import { type Plan, lettersOf, planFor, totalsOf } from '@shared/sync/plan';
import { plural, printable } from '@shared/text/format';
import { keyName } from '../commands/key-names';
import { shownTab } from '../files/public';
import { paths } from '../ui/paths';
import { JobProgress } from '../jobs/JobProgress';
import { useJobs } from '../jobs/jobs';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { useStored } from '../app/stored';
import { transferSettings } from '../transfer/settings';
import { Button } from '../ui/Button';
import { showOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/states';
import { ToolFrame } from '../ui/ToolFrame';
import { viewFile } from '../viewer/open';
import { fileComparison } from './compare-panes';
import { confirmSync } from './confirm-sync';
import { PlanReview } from './PlanReview';
import { syncSettings } from './settings';
import { type Draft, SyncForm } from './SyncForm';
import { type ComparisonState, type Question, useComparison } from './use-comparison';

function firstDraft(): Draft {
  const { mask, by, toleranceSeconds, ignoresHour } = syncSettings.get();
  const [left, right] = [shownTab('left').path, shownTab('right').path];
  return { left, right, mask, by, ignoresHour, tolerance: String(toleranceSeconds) };
}

function questionOf({ left, right, tolerance, ...rest }: Draft): Question {
  return {
    ...rest,
    left: paths.resolve(shownTab('left').path, left, appInfo().homeFolder),
    right: paths.resolve(shownTab('right').path, right, appInfo().homeFolder),
    toleranceSeconds: Math.max(0, Math.min(Number(tolerance) || 0, maxToleranceSeconds)),
  };
}

async function openDifference(
  { left, right, path, rightPath = path }: Difference,
  roots: Question,
): Promise<void> {
  const [first, second] = [
    left?.kind === 'file' ? [paths.join(roots.left, path)] : [],
    right?.kind === 'file' ? [paths.join(roots.right, rightPath)] : [],
  ].flat();
  if (first && second) await (await fileComparison.get()).compareFiles(first, second);
  else if (first) await viewFile({ path: first });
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
    </EmptyState>
  );
}

function SyncView({ close }: { close: () => void }) {
  const { mode } = useStored(syncSettings);
  const [draft, setDraft] = useState(firstDraft);
  const [question, setQuestion] = useState(() => questionOf(draft));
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
  const isStale = JSON.stringify(questionOf(draft)) !== JSON.stringify(question);
  const canSync = !isStale && plan.some(Boolean);

  function compare(from: Draft, movesFocus: boolean): void {
    const next = questionOf(from);
    const { mask, by, toleranceSeconds, ignoresHour } = next;
    syncSettings.patch({ mask, by, toleranceSeconds, ignoresHour });
    listWantsFocus.current = movesFocus;
    setError(undefined);
    setQuestion(next);
  }

  function change(changes: Partial<Draft>, atOnce = false): void {
    listWantsFocus.current = false;
    setDraft({ ...draft, ...changes });
    if (atOnce) compare({ ...draft, ...changes }, false);
  }

  async function sync(): Promise<void> {
    if (!compared || !canSync) return;
    const { verify } = transferSettings.get();
    try {
      if (!(await confirmSync(question, compared, totals))) return;
      await request('sync:run', { jobId: compared.jobId, plan: lettersOf(plan), verify });
      close();
    } catch (failure) {
      setError(printable(failureOf(failure).message));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const name = keyName(event);
    if (name === 'Ctrl+Enter') void sync();
    else if (name === 'Ctrl+R') compare(draft, true);
    else if (name === 'Alt+D') modeField.current?.focus();
    else return;
    event.preventDefault();
  }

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
        <kbd>←</kbd> <kbd>→</kbd> copy <kbd>Del</kbd> trash <kbd>Backspace</kbd> skip <kbd>Enter</kbd> show
      </span>
    )
  );

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- the keys of the dialog inside
    <div onKeyDown={onKeyDown}>
      <ToolFrame
        title="Compare and sync"
        icon={FolderSync}
        className="sync"
        error={error}
        form={
          <SyncForm
            draft={draft}
            onChange={change}
            mode={mode}
            onMode={(chosen) => {
              listWantsFocus.current = false;
              syncSettings.patch({ mode: chosen });
            }}
            modeField={modeField}
            isStale={isStale}
          />
        }
        status={job ? <JobProgress job={job} /> : hint}
        actions={
          <>
            <Button onClick={close}>Close</Button>
            <Button variant="primary" title="Ctrl+Enter" disabled={!canSync} onClick={() => void sync()}>
              Sync…
            </Button>
          </>
        }
        onClose={close}
        onSubmit={() => compare(draft, true)}
      >
        {compared?.differences.length ? (
          <PlanReview
            key={`${compared.jobId} ${mode}`}
            compared={compared}
            plan={plan}
            totals={totals}
            onPlan={(edited) => setEdit({ proposal, plan: edited })}
            onOpen={(difference) => void openDifference(difference, question)}
            wantsFocus={takesFocus}
          />
        ) : (
          <NoList {...state} />
        )}
      </ToolFrame>
    </div>
  );
}

let isShowing = false;

export async function showSyncView(): Promise<void> {
  // A key that repeats while the code is loading asks more than once.
  if (isShowing) return;
  isShowing = true;
  try {
    await Promise.all([syncSettings.loaded, transferSettings.loaded]);
    await showOverlay((close) => <SyncView close={() => close()} />);
  } finally {
    isShowing = false;
  }
}
