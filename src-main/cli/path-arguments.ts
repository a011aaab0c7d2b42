import { isAbsolute, resolve } from 'node:path';
import { pathsFor } from '@shared/files/paths';
import { isServerPath } from '@shared/servers/address';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { pathFromBytes, realPath } from '@workers/disk/lossless';

/** Node replaces the bytes of an argument that are not UTF-8. On Linux the real ones can still be had. */
export function losslessArguments(args: string[]): string[] {
  if (process.platform !== 'linux' || !args.some((arg) => arg.includes('\uFFFD'))) return args;
  const originals = fs
    .readFileSync('/proc/self/cmdline', 'latin1')
    .split('\0')
    .slice(-args.length - 1, -1);
  return args.map((arg, index) => {
    const bytes = Buffer.from(originals[index] ?? '', 'latin1');
    return bytes.toString() === arg ? pathFromBytes(bytes) : arg;
  });
}

/** An argument as a whole path. As in the shell's own tools, ".." after a link leads to the parent of the link's target. */
export function wholePath(argument: string): string {
  if (isServerPath(argument)) return pathsFor(process.platform).normalize(argument);
  // Windows settles ".." by spelling alone.
  if (process.platform === 'win32') return resolve(argument);
  const [, climb = '.', rest = argument] = /^((?:.*\/)?\.\.)(?:\/+|$)(.*)$/s.exec(argument) ?? [];
  if (climb === '.' && isAbsolute(argument)) return resolve(argument);
  try {
    return resolve(realPath(climb), rest);
  } catch (error) {
    throw diskError(error, 'open', argument);
  }
}

/** As `a.zip/` and `a.zip/.` do, which `wholePath` no longer shows. */
export const endsAsFolder = (argument: string) =>
  (process.platform === 'win32' ? /[/\\]\.?$/ : /\/\.?$/).test(argument);
