import './duplicates.css';
import { CircleCheck, Files, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { gainOf, maxCopiesListed, totalsOf } from '@shared/duplicates/groups';
import { hasEnded } from '@shared/jobs/job';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { showView } from '../app/navigation';
import type { CommandName } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { registerCommands, runCommand } from '../commands/registry';
import { JobProgress } from '../jobs/JobProgress';
import { useJobs } from '../jobs/jobs';
import { showProblems } from '../jobs/ProblemList';
import { undoLastOperation } from '../history/revising';
import { Button } from '../ui/Button';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';
import { EmptyState, Loading } from '../ui/states';
import { showToast } from '../ui/toasts';
import { ToolFrame } from '../ui/ToolFrame';
import { viewFile } from '../viewer/open';
import { browse, canTrash, cursorRow, markAllBut, trashMarked, unmarkAll } from './actions';
import { GroupTable } from './GroupTable';
import { SearchForm } from './SearchForm';
import { type Result, prepare, startSearch, useDuplicates } from './state';

const scope = 'duplicates';

/** Set while the dialog is open. */
let closeTool: (() => void) | undefined;
/** The user left to see a copy in its folder, which is not where they want to search next. */
let isLookingAtCopy = false;

const hasGroups = () => useDuplicates.getState().groups.length > 0;
const cursorPath = () => (cursorRow()?.copy ?? cursorRow()?.group.copies[0])?.path ?? '';

function reveal(): void {
  isLookingAtCopy = true;
  useDuplicates.setState({ focusesTable: true });
  closeTool?.();
  showView('files', { kind: 'reveal', path: cursorPath() });
}

registerCommands(scope, 'Duplicates', [
  { id: 'duplicates.browse', title: 'Choose folders…', keys: ['Alt+B'], run: browse },
  {
    id: 'duplicates.keep-newest',
    title: 'Mark all but the newest',
    keys: ['Alt+N'],
    isEnabled: hasGroups,
    run: () => markAllBut('newest'),
  },
  {
    id: 'duplicates.keep-oldest',
    title: 'Mark all but the oldest',
    keys: ['Alt+O'],
    isEnabled: hasGroups,
    run: () => markAllBut('oldest'),
  },
  { id: 'duplicates.unmark', title: 'Unmark all', keys: ['Alt+U'], isEnabled: hasGroups, run: unmarkAll },
  {
    id: 'duplicates.view',
    title: 'View',
    keys: ['F3'],
    isEnabled: hasGroups,
    run: () => viewFile({ path: cursorPath() }),
  },
  { id: 'duplicates.reveal', title: 'Show in the pane', keys: ['Enter'], isEnabled: hasGroups, run: reveal },
  {
    id: 'duplicates.trash',
    title: 'Move the marked to the trash',
    keys: ['F8', 'Delete'],
    isEnabled: canTrash,
    run: trashMarked,
  },
  { id: 'duplicates.undo', title: 'Undo the last operation', keys: ['Ctrl+Z'], run: undoLastOperation },
]);

useDuplicates.subscribe(({ searchId, result, error, groups }, before) => {
  if (closeTool || searchId !== undefined || before.searchId === undefined) return;
  if (error) showToast(`Finding duplicates failed. ${printable(error)}`, { tone: 'error' });
  else if (result)
    showToast(`Found ${plural(groups.length, 'group')} of duplicates.`, {
      action: { label: 'Show', run: show },
    });
});

function CommandButton({ command, children }: { command: CommandName<'duplicates'>; children: ReactNode }) {
  const id = `duplicates.${command}` as const;
  return (
    <Button title={hintFor(id)} onClick={() => runCommand(id)}>
      {children}
    </Button>
  );
}

function Outcome({ result }: { result: Result }) {
  const groups = useDuplicates((state) => state.groups);
  const gainBytes = useMemo(() => groups.reduce((sum, group) => sum + gainOf(group), 0), [groups]);
  const { roots, fileCount, unlistedCount } = result;
  if (groups.length === 0)
    return (
      <EmptyState
        icon={CircleCheck}
        title={result.groups.length > 0 ? 'No duplicates left' : 'No duplicates'}
      >
        {plural(fileCount, 'file was', 'files were')} compared.
      </EmptyState>
    );
  const [root = ''] = roots;
  return (
    <>
      <div className="toolbar">
        <CommandButton command="keep-newest">Mark all but newest</CommandButton>
        <CommandButton command="keep-oldest">Mark all but oldest</CommandButton>
        <CommandButton command="unmark">Unmark all</CommandButton>
        <span className="duplicates-summary">
          {plural(groups.length, 'group')} among {plural(fileCount, 'file')} ·{' '}
          <strong>{formatBytes(gainBytes)} to gain</strong>
          {unlistedCount > 0 &&
            ` · ${plural(unlistedCount, 'more group')} did not fit the list of ${formatCount(maxCopiesListed)} files`}
        </span>
      </div>
      <GroupTable
        base={roots.length === 1 && paths.parent(root) !== root ? paths.join(paths.parent(root), '') : ''}
      />
    </>
  );
}

function DuplicatesTool({ close }: { close: () => void }) {
  const { searchId, trashId, result, groups, marks, error } = useDuplicates();
  const job = useJobs().find(({ id, status }) => (id === searchId || id === trashId) && !hasEnded(status));
  const { markedCount, freedBytes } = useMemo(() => totalsOf(groups, marks), [groups, marks]);
  const hasTable = groups.length > 0;
  const { problems = [], problemCount = 0 } = result ?? {};
  const skipped = `${plural(problemCount, 'item')} could not be read`;
  const totals = (
    <>
      <span role="status">
        {markedCount > 0
          ? `${plural(markedCount, 'file')} marked · ${formatBytes(freedBytes)}`
          : hasTable && 'Space marks a file, F3 views it, Enter shows it in the pane'}
      </span>
      {problemCount > 0 && (
        <Button
          variant="quiet"
          icon={TriangleAlert}
          onClick={() => void showProblems(skipped, problems, problemCount)}
        >
          {skipped}
        </Button>
      )}
    </>
  );
  return (
    <ToolFrame
      title="Duplicates"
      icon={Files}
      subject={result && `Found in ${printable(result.roots.join('; '))}`}
      className="duplicates"
      scope={scope}
      form={<SearchForm />}
      error={error && printable(error)}
      status={job ? <JobProgress job={job} /> : totals}
      actions={
        <>
          <Button onClick={() => close()}>Close</Button>
          <Button
            icon={Trash2}
            title={hintFor('duplicates.trash')}
            disabled={markedCount === 0 || job !== undefined}
            onClick={() => runCommand('duplicates.trash')}
          >
            Trash marked
          </Button>
        </>
      }
      onClose={close}
      onSubmit={() => void startSearch()}
    >
      {result ? (
        <Outcome result={result} />
      ) : searchId !== undefined ? (
        <Loading>Comparing files…</Loading>
      ) : (
        <EmptyState icon={Files} title="Find files with the same content">
          Names and dates do not matter. Nothing is removed until you mark it.
        </EmptyState>
      )}
    </ToolFrame>
  );
}

async function show(): Promise<void> {
  if (closeTool) return;
  await showOverlay((close) => <DuplicatesTool close={(closeTool = close)} />);
  closeTool = undefined;
}

export async function showDuplicatesTool(roots: readonly string[]): Promise<void> {
  if (!isLookingAtCopy) await prepare(roots);
  isLookingAtCopy = false;
  await show();
}
