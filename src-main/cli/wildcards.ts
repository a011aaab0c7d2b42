// The shells of Windows leave * and ? to the program. No name there can hold either, so nothing needs quoting.
import { naturalOrder } from '@shared/files/natural-order';
import { ifPossible } from '@workers/disk/errors';
import { FolderFlags } from '@workers/disk/flags';
import { follow } from '@workers/disk/inspect';
import { readFolder } from '@workers/disk/lossless';

/** The folder before the first part that has a wildcard, that part, and the rest. The ? of "\\?\" is none. */
const firstWildcard = /^((?:\\\\\?\\|(?!\\\\\?\\))(?:[^*?]*[\\/:])?)([^\\/]*[*?][^\\/]*)(.*)$/s;

function matcherOf(part: string): RegExp {
  // As in DOS, "*.*" also takes the names without a dot.
  const source = part
    .replace(/[$()+.[\]^{|}]/g, '\\$&')
    .replace(/\?/g, '.')
    .replace(/\*+/g, '.*')
    .replace(/\\\.\.\*$/, '(\\..*)?');
  return new RegExp(`^${source}$`, 'isu');
}

function expand(path: string): string[] {
  const [, folder = '', part, rest = ''] = firstWildcard.exec(path) ?? [];
  if (part === undefined) return ifPossible(() => follow(path)) ? [path] : [];
  const [matcher, flags] = [matcherOf(part), new FolderFlags(folder || '.')];
  const names = (ifPossible(() => readFolder(folder || '.')) ?? [])
    .map(({ name }) => name)
    .filter((name) => matcher.test(name) && !flags.isMarkedHidden(name));
  const paths = naturalOrder(names).map((index) => folder + names[index] + rest);
  return rest === '' ? paths : paths.flatMap(expand);
}

/** Like the shells, it leaves out what is hidden. A pattern that fits nothing stays, and is then reported as missing. */
export function withWildcards(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const found =
      process.platform === 'win32' && /[*?]/.test(path) && !path.includes('://') ? expand(path) : [];
    return found.length > 0 ? found : [path];
  });
}
