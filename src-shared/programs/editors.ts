// How well-known editors and viewers are told a line, so that their name alone is enough in Settings.
import { parseCommandLine, programName, takesFiles } from './command-line';

const inTerminal = /^(vi|vim|nvim|view|nano|micro|hx|kak|joe|mcedit|less|most)$/;

const lineArguments: readonly (readonly [RegExp, ...string[]])[] = [
  [/^(code|code-insiders|codium|vscodium)$/, '--goto', '{file}:{line}'],
  [/^(subl|sublime_text|zed|zeditor|hx)$/, '{file}:{line}'],
  [/^(kate|kwrite|geany|mousepad|idea|pycharm|webstorm|clion|mate)$/, '--line', '{line}', '{file}'],
  [/^notepad\+\+$/, '-n{line}', '{file}'],
  [/^(gvim|mvim|emacs|emacsclient|gedit|gnome-text-editor|pluma|xed|bbedit)$/, '+{line}', '{file}'],
  [inTerminal, '+{line}', '{file}'],
];

export const needsTerminal = ([program = '']: readonly string[]): boolean =>
  inTerminal.test(programName(program));

/** A line that does not say where the files go gets them at its end, with the line if there is one to go to. */
export function wordsForOpening(commandLine: string, hasLine: boolean): string[] {
  const words = parseCommandLine(commandLine);
  if (takesFiles(words)) return words;
  const known = lineArguments.find(([names]) => names.test(programName(words[0] ?? '')));
  const [, ...ending] = hasLine && known ? known : [undefined, '{files}'];
  return [...words, ...ending];
}
