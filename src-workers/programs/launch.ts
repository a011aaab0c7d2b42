// Starts the user's programs. Each argument reaches the program as it is; no shell comes between.
import { UserError } from '@shared/failure';
import { programName } from '@shared/programs/command-line';
import { diskError, ifPossible, systemCode } from '../disk/errors';
import { follow } from '../disk/inspect';
import { native } from '../disk/lossless';
import { findProgram, windowsProgram } from '../files/find-program';
import { linuxTerminals, start } from '../files/programs';

/** What comes between a terminal and the program that it is to run, where that is not -e. */
const terminalOptions: Readonly<Record<string, string[]>> = {
  'gnome-terminal': ['--'],
  ptyxis: ['--'],
  'xfce4-terminal': ['-x'],
  'mate-terminal': ['-x'],
  terminator: ['-x'],
  wezterm: ['start', '--'],
  'xdg-terminal-exec': [],
  kitty: [],
  foot: [],
};

/** The words with the program's whole path. Throws a UserError if it cannot be run. */
export function runnable([program = '', ...args]: readonly string[], folder: string): [string, ...string[]] {
  const unsendable = args.find((word) => typeof native(word) !== 'string');
  if (unsendable !== undefined)
    throw new UserError('bad-input', `${unsendable} cannot be given to a program, as its name is not UTF-8.`);
  if (!ifPossible(() => follow(folder))?.isDirectory())
    throw new UserError('not-found', `The folder ${folder} cannot be reached.`, folder);
  const path = findProgram(program, folder);
  if (path === undefined)
    throw new UserError('not-found', `The program ${program} was not found, or may not be run.`);
  if (process.platform === 'win32' && /\.(bat|cmd)$/i.test(path))
    throw new UserError(
      'bad-input',
      `${path} needs a shell, which would read names as code. Name an .exe file.`,
    );
  return [path, ...args];
}

export function startingError(error: unknown, program: string): UserError {
  return systemCode(error) === 'E2BIG'
    ? new UserError('too-large', `These are more names than the system can give to ${program} at once.`)
    : diskError(error, 'start', program);
}

function terminalPrefix(chosen: string, folder: string): string[] {
  // Node starts a program that is to outlive it without any console.
  if (process.platform === 'win32') return [windowsProgram('conhost.exe')];
  const terminal = (chosen ? [chosen] : [process.env.TERMINAL, ...linuxTerminals]).find(
    (name) => name && findProgram(name, folder),
  );
  if (!terminal)
    throw new UserError('not-found', 'That program needs a terminal. Name one in Settings, under Files.');
  return [terminal, ...(terminalOptions[programName(terminal)] ?? ['-e'])];
}

export interface Launch {
  /** The program and its arguments, for each start. */
  readonly runs: readonly (readonly string[])[];
  readonly folder: string;
  /** Set if it needs a terminal: the user's own, or empty. */
  readonly terminal?: string;
}

/** More is a slip of the hand that would bury the desktop. */
const maxStarts = 30;

export async function launch({ runs, folder, terminal }: Launch): Promise<void> {
  if (runs.length > maxStarts)
    throw new UserError(
      'too-large',
      `That would start the program ${runs.length} times, once for each file. The limit is ${maxStarts}.`,
    );
  const prefix = terminal === undefined ? [] : terminalPrefix(terminal, folder);
  const ready = runs.map((words) => runnable([...prefix, ...runnable(words, folder)], folder));
  await Promise.all(
    ready.map(([program, ...args]) =>
      start(program, args, folder).catch((error: unknown) => {
        throw startingError(error, program);
      }),
    ),
  );
}
