import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { fs } from '@workers/disk/fs';
import { parseAppArguments } from './app-arguments';
import type { Command } from './command';

/** Each subcommand's name, with the function that loads it. */
export const commands = new Map(
  Object.entries(import.meta.glob<{ command: Command }>('./commands/*.ts')).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);

/** Version 0.1 took any other first word for a folder to open. */
const firstCommands = ['copy', 'find', 'grades', 'move', 'prize-path', 'rename', 'sync', 'tic-tac-toe'];

function namesFoldersOnly(args: readonly string[]): boolean {
  try {
    const { left, right } = parseAppArguments([...args], process.cwd());
    return [left, right].every((path) => path === undefined || fs.existsSync(path));
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** The subcommand that these arguments ask for. Beside a folder of its name, a newer one needs an option or more. */
export function commandIn(args: readonly string[]) {
  const [name = ''] = args;
  if (firstCommands.includes(name) || !commands.has(name)) return commands.get(name);
  return args[1] === '--version' || namesFoldersOnly(args) ? undefined : commands.get(name);
}
