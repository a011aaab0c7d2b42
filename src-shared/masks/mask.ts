// Total Commander's file masks: `*.txt;*.md "my notes*" | old* node_modules/`.
import { UserError } from '../failure';
import { standsFor } from '../text/accents';
import { foldCase } from '../text/fold';

export interface Mask {
  /** Whether a file of this name is selected. */
  matchesFile(name: string): boolean;
  /** Whether a folder of this name is selected, by a plain mask or by one that names folders. */
  matchesFolder(name: string): boolean;
  /** Whether the mask leaves this file out by name, and not merely by selecting others. */
  excludesFile(name: string): boolean;
  /** Whether the mask excludes this folder with all that is in it. */
  skipsFolder(name: string): boolean;
  /** Set when the mask names folders to include: only files somewhere below one of those are wanted. */
  readonly wantsFolder?: (name: string) => boolean;
}

/** In Find a bare word matches any part of a name; when marking, a leading < starts a regular expression. */
export type MaskUse = 'find' | 'mark';

type NameTest = (foldedName: string) => boolean;

/** Matches without backtracking further than the last star, so no mask can take exponential time. */
function matchesWildcards(
  pattern: readonly string[],
  name: readonly string[],
  fits: typeof standsFor,
): boolean {
  let at = 0;
  let star = -1;
  let resumeAt = 0;
  for (let index = 0; index < name.length;) {
    if (pattern[at] === '*') {
      star = at++;
      resumeAt = index;
    } else if (pattern[at] === '?' || fits(pattern[at], name[index])) {
      at++;
      index++;
    } else if (star >= 0) {
      at = star + 1;
      index = ++resumeAt;
    } else return false;
  }
  while (pattern[at] === '*') at++;
  return at === pattern.length;
}

const isSame: typeof standsFor = (typed, character) => typed === character;

function exactTest(folded: string, matchesPart: boolean): NameTest {
  if (matchesPart && !/[.*?]/.test(folded)) return (name) => name.includes(folded);
  if (/^\*[^*?]*[^*?.]$/.test(folded)) return (name) => name.endsWith(folded.slice(1));
  return wildcardTest(folded, isSame);
}

function wildcardTest(folded: string, fits: typeof standsFor): NameTest {
  const pattern = Array.from(folded);
  // As in DOS, a name without an extension counts as ending in a dot: `*.*` and `*.` both match "README".
  const allowsNoExtension = /\.\*?$/.test(folded);
  return (name) =>
    matchesWildcards(pattern, Array.from(name), fits) ||
    (allowsNoExtension && !name.includes('.') && matchesWildcards(pattern, Array.from(`${name}.`), fits));
}

function nameTest(mask: string, matchesPart: boolean, ignoresAccents: boolean): NameTest {
  const folded = foldCase(mask);
  const exact = exactTest(folded, matchesPart);
  if (!ignoresAccents) return exact;
  const loose = wildcardTest(matchesPart && !/[.*?]/.test(folded) ? `*${folded}*` : folded, standsFor);
  return (name) => exact(name) || (/[\u00c0-\u1fff]/.test(name) && loose(name));
}

function regexMask(source: string): Mask {
  let regex: RegExp;
  try {
    regex = new RegExp(source.normalize('NFC'), 'i');
  } catch (error) {
    throw new UserError('bad-input', (error as Error).message);
  }
  const matches = (name: string) => regex.test(name.normalize('NFC'));
  return {
    matchesFile: matches,
    matchesFolder: matches,
    excludesFile: () => false,
    skipsFolder: () => false,
  };
}

/** An empty mask selects everything. Throws a UserError for one that cannot be read. */
export function parseMask(text: string, use: MaskUse, ignoresAccents = false): Mask {
  if (use === 'mark' && text.startsWith('<')) return regexMask(text.slice(1));

  const included = { names: [] as NameTest[], folders: [] as NameTest[] };
  const excluded = { names: [] as NameTest[], folders: [] as NameTest[] };
  let side = included;
  for (const [token] of text.matchAll(/\||(?:"[^"]*"?|[^\s;|"])+/g)) {
    if (token === '|') {
      side = excluded;
      continue;
    }
    if (token.split('"').length % 2 === 0)
      throw new UserError('bad-input', `The mask ${token} has no closing quote.`);
    const mask = token.replaceAll('"', '');
    const name = mask.replace(/[\\/]$/, '');
    if (name.includes('/')) {
      throw new UserError(
        'bad-input',
        `The mask ${token} is a path. A mask matches one name, such as *.txt or build/.`,
      );
    }
    if (name === '') continue;
    if (name === mask) side.names.push(nameTest(name, use === 'find', ignoresAccents));
    else side.folders.push(nameTest(name, false, ignoresAccents));
  }

  const anyOf = (tests: readonly NameTest[]) => (name: string) => {
    if (tests.length === 0) return false;
    const folded = foldCase(name);
    return tests.some((test) => test(folded));
  };
  const [includesName, includesFolder] = [anyOf(included.names), anyOf(included.folders)];
  const [excludesName, excludesFolder] = [anyOf(excluded.names), anyOf(excluded.folders)];
  const includesAll = included.names.length === 0 && included.folders.length === 0;
  // In Find, `src/` alone means every file below src; when marking, it means that folder and no file.
  const includesAllFiles = use === 'find' ? included.names.length === 0 : includesAll;
  return {
    matchesFile: (name) => (includesAllFiles || includesName(name)) && !excludesName(name),
    matchesFolder: (name) =>
      (includesAll || includesName(name) || includesFolder(name)) &&
      !excludesName(name) &&
      !excludesFolder(name),
    excludesFile: excludesName,
    skipsFolder: excludesFolder,
    wantsFolder: included.folders.length > 0 ? includesFolder : undefined,
  };
}
