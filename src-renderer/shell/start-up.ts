import { type LaunchRequest, gameIds } from '@shared/app/launch-request';
import { UserError, failureOf } from '@shared/failure';
import { handleKey } from '../commands/keyboard';
import { attendToInterrupted } from '../history/revising';
import { registerJobCommands, watchJobs } from '../jobs/jobs';
import { showError, showToast } from '../ui/toasts';
import { loadAppInfo } from '../app/app-info';
import { applyAppearance, settings } from '../app/appearance';
import { closeUnlessGuarded } from '../app/closing';
import { listen, request } from '../app/ipc';
import { type ViewId, showView, useNavigation } from '../app/navigation';
import { registerShellCommands } from './shell-commands';
import { views } from './views';
import { registerArchiveCommands } from '../archives/commands';
import { addPaneTool } from '../files/public';
import { attendToSignIn, registerServerCommands } from '../servers/commands';
import { registerSyncCommands } from '../sync/commands';

/** Other views wait this long, so that they do not compete with the first for the processor. */
const preloadDelayMs = 1000;

function reportUncaught(error: unknown): void {
  showError(error);
  if (error instanceof UserError) return;
  const details = (error instanceof Error && error.stack) || failureOf(error).message;
  void request('app:log', details.slice(0, 20_000));
}

function follow({ view, left, right }: LaunchRequest): void {
  const game = gameIds.find((id) => id === view);
  if (left !== undefined && view === 'find')
    return showView('find', { roots: right === undefined ? [left] : [left, right] });
  if (left !== undefined) showView('files', { kind: 'open', left, right });
  if (game) showView('arcade', { game });
  else if (view) showView(view as ViewId);
}

/** Everything that comes before the first paint. */
export async function startUp(): Promise<void> {
  // This decodes the font that index.html has fetched, while the first answers are on their way.
  void document.fonts.load('1em "Inter Latin"');
  addEventListener('error', (event) => event.error && reportUncaught(event.error));
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof UserError) event.preventDefault();
    reportUncaught(event.reason);
  });
  addEventListener('keydown', handleKey);
  listen('app:notice', (message) => showToast(message, { tone: 'warning' }));
  attendToSignIn();
  listen('app:launched', follow);
  listen('app:close-requested', () => void closeUnlessGuarded());

  // Settings come first, so that a warning about a damaged file is among the notices.
  const [, info] = await Promise.all([settings.loaded, loadAppInfo()]);
  applyAppearance();
  registerShellCommands();
  registerJobCommands();
  [registerArchiveCommands, registerServerCommands, registerSyncCommands].forEach(addPaneTool);
  for (const message of info.notices) showToast(message, { tone: 'warning' });
  if (!info.launch.view) showView(views[0]?.id ?? 'settings');
  follow(info.launch);
  // The first view asks for its data now, so that the answer is on its way while the shell is drawn.
  void views.find(({ id }) => id === useNavigation.getState().active)?.load();
  void watchJobs().then(attendToInterrupted);
  setTimeout(() => requestIdleCallback(() => views.forEach((view) => void view.load())), preloadDelayMs);
}
