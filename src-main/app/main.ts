import { join } from 'node:path';
import { Menu, app } from 'electron';
import type { LaunchRequest } from '@shared/app/launch-request';
import { failureOf } from '@shared/failure';
import { parseAppArguments } from '../cli/app-arguments';
import { exitStatus, printMessage } from '../cli/command';
import { warmHelper } from '../helpers/pool';
import { dataFolder } from '../store/folders';
import { Log } from '../store/log';
import { runAnySubcommand, userArguments } from './arguments';
import { registerPageScheme, servePage } from './page';

async function main(): Promise<void> {
  const args = userArguments();
  const status = runAnySubcommand(args);
  if (status !== undefined) process.exit(status);
  const launch = parseAppArguments(args, process.cwd());
  const folder = dataFolder();
  // The single-instance lock lives in this folder, so each TWINDECK_HOME has an instance of its own.
  app.setPath('userData', join(folder, 'chromium'));
  if (!app.requestSingleInstanceLock(launch)) return app.exit();

  const log = new Log(join(folder, 'twindeck.log'));
  registerPageScheme();
  // Without this, Electron builds a default menu as it gets ready.
  Menu.setApplicationMenu(null);
  // Any later, it could inherit the pipe of a GPU process that is failing, and the window would never be painted.
  warmHelper();
  // The reader starts while the rest of the code loads.
  const { startSession } = await import('./session');
  await app.whenReady();
  servePage();
  const session = startSession(folder, log, launch);
  log.info(`Twindeck ${APP_VERSION} started on Electron ${process.versions.electron}, ${process.platform}`);

  app.on('second-instance', (_event, _argv, _folder, request) => session.relaunch(request as LaunchRequest));
  const reportBug = (error: unknown) => {
    log.error('Unexpected error', error);
    session.notify(`Something went wrong: ${failureOf(error).message} Details are in ${log.path}.`);
  };
  process.on('uncaughtException', reportBug).on('unhandledRejection', reportBug);
}

main().catch((error: unknown) => {
  printMessage(failureOf(error).message);
  app.exit(exitStatus.couldNotStart);
});
