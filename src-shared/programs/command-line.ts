// A command line that the user wrote. It is split into words first and filled in afterwards, so a name is always
// within one argument, whatever it holds.
import { UserError } from '../failure';
import { type Paths, splitExtension } from '../files/paths';

/** What a command acts on. */
export interface Subject {
  readonly files: readonly string[];
  /** The command runs in it. */
  readonly folder: string;
  readonly otherFolder?: string;
  readonly line?: number;
}

const placeholder = /\{(files|names|file|name|stem|folder|other|line)\}/g;
const forAll = /\{(files|names)\}/;
const forEach = /\{(file|name|stem)\}/;
const withNames = /\{(files?|names?|stem|folder|other)\}/;

const refusal = (message: string) => new UserError('bad-input', message);

/** In lower case, without its folder or .exe. */
export const programName = (word: string): string =>
  (word.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, '');

function splitWords(line: string): string[] {
  const words: string[] = [];
  const rest = line.replace(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g, (word) => {
    const bare = word.replace(/"[^"]*"|'[^']*'/g, ' ');
    if (/^(\|\|?|&&?|;|<|\d?>.*)$/.test(bare))
      throw refusal(`${word} needs a shell, and none is used. Write: sh -c '… "$@"' sh {files}`);
    const [unknown] = /\{[a-z]+\}/i.exec(bare.replace(placeholder, '')) ?? [];
    if (unknown) throw refusal(`${unknown} is not a placeholder. Put it in quotes if it is meant as it is.`);
    words.push(word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
    return '';
  });
  if (rest.trim() !== '') throw refusal('A quotation mark is not closed.');
  return words;
}

/** The words that a shell would read as code, if the line starts one. */
function scriptWords(words: readonly string[]): readonly string[] {
  return words.flatMap((word, index) => {
    const [name, later] = [programName(word), words.slice(index + 1)];
    if (name === 'cmd') return later;
    if (name === 'powershell' || name === 'pwsh')
      return later.some((one) => /^-file$/i.test(one)) ? [] : later;
    const option = later.findIndex((one) => /^-[a-z]*c[a-z]*$|^--command$/.test(one));
    if (!/^(ba|da|z|k|fi|t?c)?sh$/.test(name) || option < 0) return [];
    return later.slice(option + 1).find((one) => !one.startsWith('-')) ?? [];
  });
}

/** Throws a UserError that says what is wrong with it. */
export function parseCommandLine(line: string): string[] {
  const words = splitWords(line);
  if (!words[0]) throw refusal('Name a program to run.');
  const partial = words.find((word) => forAll.test(word) && !/^\{\w+\}$/.test(word));
  if (scriptWords(words).some((word) => withNames.test(word)))
    throw refusal(
      `A shell would run a name inside its script. Pass names after it: sh -c '… "$@"' sh {files}`,
    );
  if (partial) throw refusal(`{files} and {names} must stand alone, unlike in ${partial}.`);
  if (words.some((word) => forAll.test(word)) && words.some((word) => forEach.test(word)))
    throw refusal(
      'Use {files} or {names} to run once, or {file}, {name} or {stem} to run for each; not both.',
    );
  return words;
}

export const takesFiles = (words: readonly string[]): boolean =>
  words.some((word) => forAll.test(word) || forEach.test(word));

/** The program and its arguments, for each time that it is to run. */
export function fillIn(words: readonly string[], subject: Subject, paths: Paths): string[][] {
  const { files, folder, otherFolder, line = 1 } = subject;
  if (takesFiles(words) && files.length === 0) throw refusal('Mark a file, or put the cursor on one.');
  if (otherFolder === undefined && words.some((word) => word.includes('{other}')))
    throw refusal('{other} needs the other pane to show a folder on a disk.');
  const inside = paths.join(folder, '');
  const relative = (file: string) => (file.startsWith(inside) ? file.slice(inside.length) : file);
  const notAnOption = (name: string) => (/^[-+@]/.test(name) ? `.${paths.separator}${name}` : name);
  const argumentsFor = (file: string) =>
    words.flatMap((word) => {
      if (word === '{files}') return files;
      if (word === '{names}') return files.map((one) => notAnOption(relative(one)));
      const name = relative(file);
      const extension = splitExtension(paths.name(file))[1];
      const stem = extension ? name.slice(0, -extension.length - 1) : name;
      const values: Record<string, unknown> = { file, name, stem, folder, other: otherFolder, line };
      const filled = word.replace(placeholder, (_, key: string) => String(values[key]));
      return /^\{(name|stem)\}/.test(word) ? notAnOption(filled) : filled;
    });
  return words.some((word) => forEach.test(word)) ? files.map(argumentsFor) : [argumentsFor(folder)];
}
