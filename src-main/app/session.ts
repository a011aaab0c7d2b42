// The life of the one window: its services, recovery from a crash, and closing without losing work.
import { availableParallelism, homedir } from 'node:os';
import { app, dialog } from 'electron';
import type { LaunchRequest } from '@shared/app/launch-request';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { hasEnded } from '@shared/jobs/job';
import { leaveNow, stopThreads } from '../jobs/leave';
import { JobQueue } from '../jobs/queue';
import { setServerUser } from '../servers/user';
import type { Services } from '../services';
import type { Log } from '../store/log';
import { Store } from '../store/store';
import { handlerLoaders } from './handler-loaders';
import { serveRequests } from './ipc';
import { applySettings, openWindow, rememberWindow } from './window';

/** A page that crashes again this soon would only crash in a loop if it were reloaded. */
const crashLoopMs = 3000;
/** Ctrl+C in a terminal ends the page and asks the app to quit at once, in either order. */
const signalSpreadMs = 100;

export interface Session {
  readonly notify: (message: string) => void;
  /** Brings the window forward and shows what a second start asked for. */
  relaunch(request: LaunchRequest): void;
}

export function startSession(folder: string, log: Log, firstLaunch: LaunchRequest): Session {
  let launch = firstLaunch;
  let pageIsListening = false;
  let pageIsHung = false;
  let lastCrashMs = -Infinity;
  let quitAskedMs = -Infinity;
  const notices: string[] = [];

  const send: Services['send'] = (name, payload) => {
    if (pageIsListening && !window.isDestroyed()) window.webContents.send('event', name, payload);
  };
  const notify = (message: string) => {
    log.error(message);
    if (pageIsListening) send('app:notice', message);
    else notices.push(message);
  };
  const store = new Store(folder, notify);
  const window = openWindow(store);
  const jobs = new JobQueue();
  jobs.on('change', (snapshots) => send('jobs:changed', snapshots));
  jobs.on(
    'ended',
    (job) =>
      job.error && !(job.error instanceof UserError) && log.error(`${job.spec.title} failed`, job.error),
  );
  store.on('written', (name) => name === 'settings' && applySettings(window, store.read('settings')));

  async function close(): Promise<void> {
    rememberWindow(window, store);
    await jobs.cancelAll();
    await store.flush();
    if (await stopThreads()) app.exit();
    else leaveNow(0);
  }

  /** The page normally asks this question itself. */
  async function closeWithoutPage(): Promise<void> {
    if (jobs.list().some((job) => !hasEnded(job.status))) {
      const buttons = ['Keep working', 'Stop and quit'];
      const { response } = await dialog.showMessageBox(window, {
        message: 'A job is still running. Quit anyway?',
        buttons,
      });
      if (response === 0) return;
    }
    await close();
  }

  async function recover(reason: string): Promise<void> {
    if (performance.now() - quitAskedMs < 10 * signalSpreadMs) return close();
    notify(`The window stopped (${reason}) and was reloaded. Running jobs were not affected.`);
    const isLooping = performance.now() - lastCrashMs < crashLoopMs;
    lastCrashMs = performance.now();
    if (isLooping) {
      const message = `The window keeps stopping (${reason}).`;
      const detail = `Details are in ${log.path}.`;
      const buttons = ['Try again', 'Quit'];
      const { response } = await dialog.showMessageBox(window, {
        type: 'error',
        message,
        detail,
        buttons,
      });
      if (response === 1) await closeWithoutPage();
    }
    window.webContents.reload();
  }

  const appHandlers: Handlers<'app'> = {
    'app:hello': () => {
      const info = {
        version: APP_VERSION,
        electronVersion: process.versions.electron,
        homeFolder: homedir(),
        dataFolder: folder,
        logFile: log.path,
        hardwareThreads: availableParallelism(),
        launch,
        notices: notices.splice(0),
      };
      launch = {};
      pageIsListening = true;
      return info;
    },
    'app:log': (message) => log.error(`Window: ${message}`),
    'app:set-full-screen': (isFullScreen) => window.setFullScreen(isFullScreen),
    'app:request-close': () => window.close(),
    'app:close': close,
  };
  const services = { store, jobs, log, send, notify };
  serveRequests(window, handlerLoaders(window, services, appHandlers), log);
  setServerUser(async () => (await import('../servers/window-user')).windowUser(services));

  app.on('before-quit', () => (quitAskedMs = performance.now()));
  window.on('enter-full-screen', () => send('app:full-screen', true));
  window.on('leave-full-screen', () => send('app:full-screen', false));
  window.on('unresponsive', () => (pageIsHung = true));
  window.on('responsive', () => (pageIsHung = false));
  window.on('close', (event) => {
    event.preventDefault();
    if (pageIsListening && !pageIsHung) send('app:close-requested', undefined);
    else void closeWithoutPage();
  });
  window.webContents.on('did-start-navigation', (event) => {
    if (event.isMainFrame && !event.isSameDocument && event.url === window.webContents.getURL())
      pageIsListening = false;
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    pageIsListening = pageIsHung = false;
    // A reload from inside this event aborts the main process.
    setTimeout(() => void recover(reason), signalSpreadMs);
  });

  return {
    notify,
    relaunch(request) {
      if (window.isMinimized()) window.restore();
      window.focus();
      if (pageIsListening) send('app:launched', request);
      else launch = request;
    },
  };
}
