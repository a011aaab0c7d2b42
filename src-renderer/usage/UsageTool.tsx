import './usage.css';
import { ArrowUp, ChartPie, ChevronRight, FolderX, RotateCw, Trash2, TriangleAlert } from 'lucide-react';
import { Fragment, type MouseEvent, type ReactNode } from 'react';
import { hasEnded } from '@shared/jobs/job';
import { formatBytes, plural, printable } from '@shared/text/format';
import type { UsageRow, UsageView } from '@shared/usage/view';
import { request } from '../app/ipc';
import type { CommandName } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { JobProgress } from '../jobs/JobProgress';
import { useJobs } from '../jobs/jobs';
import { showProblems } from '../jobs/ProblemList';
import { onPathsChanged } from '../transfer/operations';
import { Button, IconButton } from '../ui/Button';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';
import { EmptyState, Loading } from '../ui/states';
import { ToolFrame } from '../ui/ToolFrame';
import { canGoUp, registerUsageCommands, scope } from './commands';
import { pressRow, showItemMenu } from './pressing';
import { cursorRow, followChange, forget, goTo, scan, showFolder, useUsage } from './state';
import { Treemap } from './Treemap';
import { UsageList } from './UsageList';

const running = (name: CommandName<'usage'>) => ({
  title: hintFor(`usage.${name}`),
  onClick: () => runCommand(`usage.${name}`),
});

function Trail({ path, view }: { path: string; view?: UsageView }) {
  return (
    <div className="usage-trail">
      <IconButton label="Up" icon={ArrowUp} disabled={!canGoUp()} {...running('up')} />
      <div role="group" aria-label="Path">
        {paths.parts(path).map((part, index) => (
          <Fragment key={part.path}>
            {index > 0 && <ChevronRight size={12} aria-hidden />}
            <button
              type="button"
              className="truncate"
              aria-current={part.path === path ? 'location' : undefined}
              onClick={() => void goTo(part.path)}
            >
              {printable(part.name)}
            </button>
          </Fragment>
        ))}
      </div>
      {view && (
        <span className="usage-total">
          <strong>{formatBytes(view.bytes)}</strong> in {plural(view.fileCount, 'file')}
        </span>
      )}
      <IconButton label="Size again" icon={RotateCw} {...running('rescan')} />
    </div>
  );
}

function Sizes({ view }: { view: UsageView }) {
  const { cursor, marks } = useUsage();
  /** Into the folder that was clicked, or to the file in its own. */
  function openTile(line: UsageRow[]) {
    const names = line.map(({ name }) => name);
    const name = line.at(-1)?.kind === 'folder' ? undefined : names.pop();
    if (names.length === 0) runCommand('usage.open');
    else void showFolder(paths.join(view.path, ...names), name);
  }
  /** Commands act on the folder on show, so the menu of a deeper tile first goes to that tile's folder. */
  async function showTileMenu(line: UsageRow[], event: MouseEvent) {
    const names = line.map(({ name }) => name);
    const name = names.pop();
    if (names.length > 0) await showFolder(paths.join(view.path, ...names), name);
    await showItemMenu(event);
  }
  return (
    <div className="usage-sizes">
      <UsageList view={view} />
      <Treemap
        {...{ view, cursor, marks }}
        onPress={([row], event) => pressRow(row, event)}
        onOpen={openTile}
        onMenu={(line, event) => void showTileMenu(line, event)}
      />
    </div>
  );
}

function Outcome(): ReactNode {
  const { view, isScanning, error } = useUsage();
  if (view?.rows.length) return <Sizes view={view} />;
  if (view) return <EmptyState icon={ChartPie} title="This folder is empty" />;
  if (isScanning) return <Loading>Sizing…</Loading>;
  return (
    <EmptyState
      icon={FolderX}
      title={error ? 'This folder cannot be sized' : 'Sizing was cancelled'}
      actions={<Button {...running('rescan')}>Try again</Button>}
    >
      {error && printable(error)}
    </EmptyState>
  );
}

function Status({ view }: { view: UsageView }) {
  const marks = useUsage((state) => state.marks);
  const markedBytes = view.rows.reduce((sum, { name, bytes }) => sum + (marks.has(name) ? bytes : 0), 0);
  const unread = `${plural(view.problemCount, 'item')} could not be read`;
  const listProblems = async () => showProblems(unread, await request('usage:problems'), view.problemCount);
  return (
    <>
      <span role="status" className="truncate">
        {marks.size > 0
          ? `${plural(marks.size, 'item')} marked · ${formatBytes(markedBytes)}`
          : 'Enter goes in, Backspace up, Space marks'}
      </span>
      {view.problemCount > 0 && (
        <Button variant="quiet" icon={TriangleAlert} onClick={() => void listProblems()}>
          {unread}
        </Button>
      )}
    </>
  );
}

function UsageTool({ close }: { close: () => void }) {
  const state = useUsage();
  const { root, view } = state;
  const job = useJobs().findLast(
    ({ kind, status }) => (kind === 'measure' || kind === 'trash') && !hasEnded(status),
  );
  return (
    <ToolFrame
      title="What fills the disk"
      icon={ChartPie}
      subject="Room taken on the disk, with hidden files, and hard links counted once"
      className="usage"
      scope={scope}
      form={<Trail path={view?.path ?? root} view={view} />}
      status={job ? <JobProgress job={job} /> : view && <Status view={view} />}
      actions={
        <>
          <Button disabled={!cursorRow(state)} {...running('reveal')}>
            Show in the pane
          </Button>
          <Button icon={Trash2} disabled={!cursorRow(state)} {...running('trash')}>
            Trash
          </Button>
          <Button onClick={close}>Close</Button>
        </>
      }
      onClose={close}
    >
      <Outcome />
    </ToolFrame>
  );
}

export async function showUsageTool(folder: string): Promise<void> {
  void scan(folder);
  const stopFollowing = onPathsChanged(({ folders }) => void followChange(folders));
  await showOverlay((close) => {
    registerUsageCommands(close);
    return <UsageTool close={() => close()} />;
  });
  stopFollowing();
  await forget();
}
