// Telling programs from documents, and starting programs and terminals. No shell ever sees a file name.
import { spawn } from 'node:child_process';
import { UserError } from '@shared/failure';
import { splitExtension } from '@shared/files/paths';
import type { OpeningKind } from '@shared/files/properties';
import { codeOf, diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readLink, realPath } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { resolveFolder } from '../places/resolve';
import { findProgram, windowsProgram } from './find-program';
import { paths } from './walk';

/** A program that is still running by now has started well. */
const failureWindowMs = 1000;

/** What each system's "open" would run rather than show. */
const launcherExtensions: Readonly<Record<string, RegExp>> = {
  linux: /^(desktop|jar|exe|msi|appimage)$/i,
  darwin: /^(command|tool|terminal|workflow|jar|pkg)$/i,
  win32: /^(exe|com|bat|cmd|msi|msp|msc|scr|pif|cpl|lnk|url|hta|reg|jar|ps1|pyw?|vb[es]|jse?|ws[fh])$/i,
};

/** "#!", ELF, and the forms of Mach-O. */
const programStart = /^(2321|7f454c46|c[ef]faedfe|cafebabe)/;

export const linuxTerminals = [
  'x-terminal-emulator',
  'xdg-terminal-exec',
  'gnome-terminal',
  'konsole',
  'xfce4-terminal',
  'kitty',
  'alacritty',
  'foot',
  'xterm',
];

function startsLikeProgram(path: string): boolean {
  const file = fs.openSync(native(path), readWithoutBlocking);
  try {
    const start = Buffer.alloc(4);
    fs.readSync(file, start);
    return programStart.test(start.toString('hex'));
  } finally {
    fs.closeSync(file);
  }
}

export function openingKind(path: string): OpeningKind {
  try {
    if (fs.lstatSync(native(path)).isSymbolicLink() && !fs.existsSync(native(path)))
      throw new UserError(
        'not-found',
        `The link ${path} is broken: ${readLink(path)} cannot be reached.`,
        path,
      );
    const stats = fs.statSync(native(path));
    if (stats.isDirectory()) return 'folder';
    if (!stats.isFile())
      throw new UserError('bad-input', `${path} is a pipe, socket or device, and cannot be opened.`, path);
    // On FAT and NTFS disks every file has its execute bit, so the content must agree.
    if (process.platform !== 'win32' && stats.mode & 0o111 && startsLikeProgram(path)) return 'program';
    if (resolveFolder({ path }).kind !== 'disk') return 'folder';
    const extensions = [path, realPath(path)].map((named) => splitExtension(paths.name(named))[1]);
    return extensions.some((text) => launcherExtensions[process.platform]?.test(text))
      ? 'launcher'
      : 'document';
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}

/** Rejects with the system's error if it cannot start, or with a UserError if it fails at once. */
export async function start(program: string, args: string[], folder: string): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  // `spawn` takes only UTF-8, so on Linux any other path is reached through an open descriptor.
  const opened: number[] = [];
  const spawnable = (path: string) => {
    if (typeof native(path) === 'string') return path;
    opened.push(fs.openSync(native(path), 'r'));
    return `/proc/${process.pid}/fd/${opened.at(-1)}`;
  };
  try {
    await new Promise<void>((resolve, reject) => {
      const cwd = spawnable(folder);
      const child = spawn(spawnable(program), args, { cwd, env, detached: true, stdio: 'ignore' });
      const timer = setTimeout(resolve, failureWindowMs);
      child.on('error', reject).on('exit', (status, signal) => {
        clearTimeout(timer);
        if (status === 0) resolve();
        else
          reject(new UserError('other', `${program} stopped at once, with ${signal ?? `status ${status}`}.`));
      });
      child.unref();
    });
  } finally {
    for (const descriptor of opened) fs.closeSync(descriptor);
  }
}

export async function runProgram(path: string): Promise<void> {
  try {
    await start(path, [], paths.parent(path));
  } catch (error) {
    if (codeOf(error) !== 'not-found' || !fs.existsSync(native(path))) throw diskError(error, 'run', path);
    throw new UserError(
      'not-found',
      `Could not run ${path}: the interpreter that it names is missing.`,
      path,
    );
  }
}

/** Each with its program's whole path, so that none is ever taken from `folder`. */
function terminalCommands(folder: string, chosen: string): string[][] {
  if (process.platform === 'darwin') return [['/usr/bin/open', '-a', chosen || 'Terminal', folder]];
  const found = (names: (string | undefined)[]) =>
    names.flatMap((name) => (name && findProgram(name, folder)) || []);
  if (process.platform !== 'win32')
    return found(chosen ? [chosen] : [process.env.TERMINAL, ...linuxTerminals]).map((program) => [program]);
  const shell = windowsProgram('cmd.exe');
  // Node starts a program that is to outlive it without any console, and `start` gives it one if it needs one.
  const started = (program: string) => [shell, '/d', '/c', 'start', '', program];
  if (chosen) return found([chosen]).map(started);
  return [...found(['wt.exe']).map((program) => [program, '-d', '.']), started(shell)];
}

/** `chosen` is the user's own terminal program, or empty. */
export async function openTerminal({ folder, chosen }: { folder: string; chosen: string }): Promise<void> {
  if (openingKind(folder) !== 'folder')
    throw new UserError('not-a-folder', `${folder} is not a folder.`, folder);
  for (const [program = '', ...args] of terminalCommands(folder, chosen)) {
    try {
      return await start(program, args, folder);
    } catch (error) {
      if (codeOf(error) !== 'not-found') throw diskError(error, 'start', program);
    }
  }
  const missing = chosen ? `The terminal ${chosen} was not found.` : 'No terminal program was found.';
  throw new UserError('not-found', `${missing} Name one in Settings, under Files.`);
}
