// The applications of a Linux desktop, as its .desktop files and mimeapps.list describe them.
import { join } from 'node:path';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { findProgram } from '../files/find-program';
import { configFolders, dataFolders, groupIn, linesOf, listIn } from './freedesktop';
import type { MediaTypes } from './media-types';

export interface DesktopEntry {
  readonly id: string;
  readonly path: string;
  readonly name: string;
  readonly icon?: string;
  readonly words: readonly string[];
  readonly types: readonly string[];
  readonly needsTerminal: boolean;
  /** It appears in the desktop's menus. */
  readonly isListed: boolean;
}

const escapes: Readonly<Record<string, string>> = { s: ' ', n: '\n', t: '\t', r: '\r', '\\': '\\' };
const unescaped = (value = '') =>
  value.replace(/\\(.)/g, (whole, letter: string) => escapes[letter] ?? whole);

/** Single quotes are not in the specification, but desktops accept them. */
function wordsOf(exec: string): string[] {
  return (exec.match(/(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+/gs) ?? []).map((word) =>
    word.replace(
      /"((?:[^"\\]|\\.)*)"|'([^']*)'|\\(.)/gs,
      (_, quoted?: string, plain?: string, letter?: string) =>
        quoted === undefined ? (plain ?? letter ?? '') : quoted.replace(/\\(["`$\\])/g, '$1'),
    ),
  );
}

function readEntry(id: string, path: string): DesktopEntry | undefined {
  const keys = groupIn(linesOf(path), 'Desktop Entry');
  const words = wordsOf(unescaped(keys.get('Exec')));
  const program = keys.get('TryExec') ?? words[0];
  if (keys.get('Type') !== 'Application' || keys.get('Hidden') === 'true' || words.length === 0)
    return undefined;
  if (!program || !findProgram(program, '/')) return undefined;
  return {
    id,
    path,
    name: unescaped(keys.get('Name')) || id,
    icon: keys.get('Icon'),
    words,
    types: listIn(keys.get('MimeType')),
    needsTerminal: keys.get('Terminal') === 'true',
    isListed: keys.get('NoDisplay') !== 'true',
  };
}

/** Those that are installed. Of two files with one id the first counts, even if it only hides the other. */
export function desktopEntries(): DesktopEntry[] {
  const files = new Map<string, string>();
  for (const folder of dataFolders().map((data) => join(data, 'applications'))) {
    for (const name of ifPossible(() => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) ??
      []) {
      const id = name.replaceAll('/', '-');
      if (id.endsWith('.desktop') && !files.has(id)) files.set(id, join(folder, name));
    }
  }
  return [...files]
    .flatMap(([id, path]) => readEntry(id, path) ?? [])
    .toSorted((a, b) => a.name.localeCompare(b.name));
}

function associationLists(): string[][] {
  const desktops = (process.env.XDG_CURRENT_DESKTOP ?? '').toLowerCase().split(':').filter(Boolean);
  const names = [...desktops.map((desktop) => `${desktop}-mimeapps.list`), 'mimeapps.list'];
  const folders = [...configFolders(), ...dataFolders().map((data) => join(data, 'applications'))];
  return folders.flatMap((folder) => names.map((name) => linesOf(join(folder, name))));
}

/** The ids of the applications for a type, the preferred one first. */
export function idsFor(type: string, entries: readonly DesktopEntry[], types: MediaTypes): Set<string> {
  const lists = associationLists();
  const [ids, removed] = [new Set<string>(), new Set<string>()];
  const offer = (id: string) => removed.has(id) || ids.add(id);
  for (const one of types.lineage(type)) {
    const under = (lines: readonly string[], heading: string) =>
      [...groupIn(lines, heading)].flatMap(([key, value]) =>
        types.canonical(key) === one ? listIn(value) : [],
      );
    for (const lines of lists) {
      [...under(lines, 'Default Applications'), ...under(lines, 'Added Associations')].forEach(offer);
      for (const id of under(lines, 'Removed Associations')) removed.add(id);
    }
    for (const entry of entries)
      if (entry.types.some((named) => types.canonical(named) === one)) offer(entry.id);
  }
  return ids;
}

export const acceptsFiles = ({ words }: DesktopEntry) => words.some((word) => /%[fu]/i.test(word));

/** For an entry like sh -c "view %f". The name reaches the script as a parameter, and is never part of its text. */
function scriptRun(words: readonly string[], file: string): string[] {
  const script = words.findIndex((word) => /%[fu]/i.test(word));
  const kept = words.slice(0, script + 1).map((word) => word.replace(/(["']?)%[fu]\1/gi, () => '"$1"'));
  return [...kept, 'sh', file];
}

/** The program and its arguments, for each start that these files need. */
export function runsOf(entry: DesktopEntry, files: readonly string[]): string[][] {
  const words = acceptsFiles(entry) ? entry.words : [...entry.words, '%f'];
  if (
    words.some((word) => /\s/.test(word) && /%[fu]/i.test(word)) &&
    words.some((word) => /^-\w*c$/.test(word))
  )
    return files.map((file) => scriptRun(words, file));
  const fill = (given: readonly string[]) =>
    words.flatMap((word) => {
      if (/^%[fu]$/i.test(word)) return given;
      if (word === '%i') return entry.icon ? ['--icon', entry.icon] : [];
      if (/^%[dDnNvm]$/.test(word)) return [];
      return word.replace(/%(.)/g, (_, code: string) =>
        /[fu]/i.test(code) ? (given[0] ?? '') : ({ '%': '%', c: entry.name, k: entry.path }[code] ?? ''),
      );
    });
  return words.some((word) => /^%[FU]$/.test(word)) ? [fill(files)] : files.map((file) => fill([file]));
}
