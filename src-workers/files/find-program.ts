import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { follow, inspect } from '../disk/inspect';
import { native } from '../disk/lossless';

/** One that is part of Windows. */
export const windowsProgram = (name: string) =>
  join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);

/** A bare name is looked for on the PATH alone. Windows would try the folder on show first, whoever filled that. */
export function findProgram(program: string, folder: string): string | undefined {
  const isWindows = process.platform === 'win32';
  const places = /[\\/]/.test(program)
    ? [resolve(folder, program.replace(/^~(?=[\\/])/, homedir))]
    : (process.env.PATH ?? '')
        .split(delimiter)
        .flatMap((place) => (isAbsolute(place) ? join(place, program) : []));
  const endings =
    isWindows && !/\.(exe|com|bat|cmd)$/i.test(program) ? ['.exe', '.com', '.cmd', '.bat'] : [''];
  // The programs of the Microsoft Store, such as wt.exe, are links that can be run but not followed.
  const isRunnable = (path: string) =>
    ifPossible(() =>
      isWindows
        ? !inspect(path).isDirectory()
        : (fs.accessSync(native(path), fs.constants.X_OK), follow(path)?.isFile()),
    );
  return places.flatMap((place) => endings.map((ending) => place + ending)).find(isRunnable);
}
