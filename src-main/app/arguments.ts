import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { app } from 'electron';
import { commandIn } from '../cli/command-list';

/**
 * The launcher puts the user's arguments after "--", apart from Chromium's own switches. An AppImage, a
 * portable build or "open with" starts the executable itself, so there they follow any switches.
 */
export function userArguments(): string[] {
  const args = process.argv.slice(1);
  if (!app.isPackaged) return args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
  const first = args.findIndex((arg) => !/^--(?!$|view\b|help$|version$)/.test(arg));
  return first < 0 ? [] : args.slice(args[first] === '--' ? first + 1 : first);
}

/** Runs a subcommand that was given to the executable itself. Returns its exit status, if there was one. */
export function runAnySubcommand(args: readonly string[]): number | undefined {
  const [first = ''] = args;
  if (!commandIn(args) && !['--help', '-h', '--version'].includes(first)) return undefined;
  const launcher = join(app.getAppPath(), 'scripts', 'twindeck.mjs');
  const { status, error } = spawnSync(process.execPath, [launcher, ...args], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  if (error) throw error;
  return status ?? 1;
}
