// Where a Linux desktop keeps what it knows, and the format of those files.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';

function searchPath(own: string | undefined, usualOwn: string, shared: string): string[] {
  return [own || join(homedir(), usualOwn), ...shared.split(':').filter(Boolean)];
}

/** The user's own comes first, and counts most. */
export const dataFolders = () =>
  searchPath(
    process.env.XDG_DATA_HOME,
    '.local/share',
    process.env.XDG_DATA_DIRS || '/usr/local/share:/usr/share',
  );

export const configFolders = () =>
  searchPath(process.env.XDG_CONFIG_HOME, '.config', process.env.XDG_CONFIG_DIRS || '/etc/xdg');

/** Without comments. Most of these files need not exist. */
export function linesOf(path: string): string[] {
  const text = ifPossible(() => fs.readFileSync(path, 'utf8')) ?? '';
  return text.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
}

/** The keys and values under one [heading]. */
export function groupIn(lines: readonly string[], heading: string): Map<string, string> {
  const values = new Map<string, string>();
  let isInside = false;
  for (const line of lines) {
    const at = line.indexOf('=');
    if (line.startsWith('[')) isInside = line.trim() === `[${heading}]`;
    else if (isInside && at > 0) values.set(line.slice(0, at).trim(), line.slice(at + 1).trim());
  }
  return values;
}

export const listIn = (value = '') => value.split(';').filter(Boolean);
