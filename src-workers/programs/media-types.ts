// A file's media type, from the desktop's shared MIME database.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { ifPossible } from '../disk/errors';
import { follow } from '../disk/inspect';
import { dataFolders, linesOf } from './freedesktop';

const sniffMs = 3000;
/** Each takes a process. Further files whose names say nothing are taken to be like these. */
const maxSniffed = 5;

const table = (name: string, separator: string) =>
  dataFolders().flatMap((folder) => linesOf(join(folder, 'mime', name)).map((line) => line.split(separator)));

function globTest(glob: string, heedsCase: boolean): (name: string) => boolean {
  const source = glob
    .replace(/[.+^${}()|\\]/g, '\\$&')
    .replaceAll('*', '.*')
    .replaceAll('?', '.');
  if (/[*?[]/.test(glob.slice(1)) || !glob.startsWith('*'))
    return (name) => new RegExp(`^${source.replaceAll('[!', '[^')}$`, heedsCase ? 's' : 'is').test(name);
  const ending = heedsCase ? glob.slice(1) : glob.slice(1).toLowerCase();
  return (name) => (heedsCase ? name : name.toLowerCase()).endsWith(ending);
}

function sniff(path: string): string {
  const { stdout } = spawnSync('xdg-mime', ['query', 'filetype', path], {
    encoding: 'utf8',
    timeout: sniffMs,
  });
  return /^[\w.+-]+\/[\w.+-]+/.exec(stdout ?? '')?.[0] ?? 'application/octet-stream';
}

export class MediaTypes {
  private readonly aliases = new Map(table('aliases', ' ').map(([alias, type]) => [alias, type]));
  private readonly parents = table('subclasses', ' ');
  private readonly globs = table('globs2', ':')
    .map(([weight, type = '', glob = '', flags = '']) => ({ weight: Number(weight), type, glob, flags }))
    .toSorted((a, b) => b.weight - a.weight || b.glob.length - a.glob.length)
    .map(({ type, glob, flags }) => ({ type, fits: globTest(glob, flags.includes('cs')) }));

  readonly canonical = (type: string): string => this.aliases.get(type) ?? type;

  /** The different types among these files. */
  among(files: readonly string[]): string[] {
    let sniffedCount = 0;
    const types = files.flatMap((path) => {
      if (ifPossible(() => follow(path))?.isDirectory()) return 'inode/directory';
      const name = basename(path);
      return (
        this.globs.find(({ fits }) => fits(name))?.type ?? (sniffedCount++ < maxSniffed ? sniff(path) : [])
      );
    });
    return [...new Set(types.map(this.canonical))];
  }

  /** The type, and then the more general ones that it is a kind of. */
  lineage(type: string): string[] {
    const line = new Set([type]);
    for (const one of line) {
      for (const [child, parent] of this.parents)
        if (child === one && parent) line.add(this.canonical(parent));
      if (one.startsWith('text/') || one.endsWith('/x-zerosize') || one === 'inode/x-empty')
        line.add('text/plain');
    }
    return [...line];
  }
}
