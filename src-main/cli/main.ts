import { launchViews } from '@shared/app/launch-request';
import { UserError } from '@shared/failure';
import { printable } from '@shared/text/format';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { setServerUser } from '../servers/user';
import { parseAppArguments } from './app-arguments';
import { exitStatus, printMessage } from './command';
import { commandIn, commands } from './command-list';

async function overview(): Promise<string> {
  const lines = [...commands].map(
    async ([name, load]) => `  ${name.padEnd(13)}${(await load()).command.summary}`,
  );
  return `Usage: twindeck [LEFT [RIGHT]] [--view NAME]
       twindeck COMMAND [ARGUMENTS]

Without a command, opens the app with the folders LEFT and RIGHT in its panes.
NAME: ${launchViews.join(', ')}

Commands (each has --help):
${(await Promise.all(lines)).join('\n')}

Exit status: 0 success, 1 nothing found or something left undone, 2 could not start.`;
}

function hasOption(args: readonly string[], ...names: string[]): boolean {
  const end = args.indexOf('--');
  return args.slice(0, end < 0 ? undefined : end).some((arg) => names.includes(arg));
}

function print(text: string): number {
  process.stdout.write(`${text.trimEnd()}\n`);
  return exitStatus.success;
}

async function dispatch(args: string[]): Promise<number | 'open-app'> {
  const command = (await commandIn(args)?.())?.command;
  if (hasOption(args, '--help', '-h')) return print(command?.help ?? (await overview()));
  if (command) return command.run(args.slice(1));
  if (hasOption(args, '--version')) return print(APP_VERSION);

  const { left, right } = parseAppArguments(args, process.cwd());
  for (const path of [left, right]) {
    try {
      if (path !== undefined) fs.statSync(path);
    } catch (error) {
      throw diskError(error, 'open', String(path));
    }
  }
  return 'open-app';
}

/** Runs a subcommand to its exit status, or checks the app's arguments and leaves the window to the caller. */
export async function runCommandLine(args: string[]): Promise<number | 'open-app'> {
  // A reader that stops early, such as `head`, is not a failure; commands notice that stdout has closed.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    printMessage(`Could not write the output: ${error.message}`);
    process.exit(exitStatus.couldNotStart);
  });
  setServerUser(async () => (await import('./server-user')).terminalUser);
  try {
    return await dispatch(args);
  } catch (error) {
    printMessage(
      error instanceof UserError
        ? error.message.split('\n').map(printable).join('\n')
        : String((error as Error).stack ?? error),
    );
    return exitStatus.couldNotStart;
  }
}
