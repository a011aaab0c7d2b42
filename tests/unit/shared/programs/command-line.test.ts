import { expect, test } from 'vitest';
import { pathsFor } from '@shared/files/paths';
import { fillIn, parseCommandLine } from '@shared/programs/command-line';
import { wordsForOpening } from '@shared/programs/editors';
import { withoutControls } from '@shared/programs/output';

const unix = pathsFor('linux');
const subject = { files: ['/w/a b.txt', '/w/-$& {other}.md'], folder: '/w', otherFolder: '/o' };

test.each([
  ['wc {files}', [['wc', '/w/a b.txt', '/w/-$& {other}.md']]],
  ['wc {names}', [['wc', 'a b.txt', './-$& {other}.md']]],
  [
    'to {name} {other}/{stem}.pdf',
    [
      ['to', 'a b.txt', '/o/a b.pdf'],
      ['to', './-$& {other}.md', '/o/-$& {other}.pdf'],
    ],
  ],
  [`"my tool" --in={folder} '' 'a | b' "{x}"`, [['my tool', '--in=/w', '', 'a | b', '{x}']]],
  [`sh -c 'cat "$@" | wc' sh {files}`, [['sh', '-c', 'cat "$@" | wc', 'sh', ...subject.files]]],
])('%s gives each name as one argument', (line, runs) => {
  expect(fillIn(parseCommandLine(line), subject, unix)).toEqual(runs);
});

test('a Windows path keeps its backslashes', () => {
  const words = parseCommandLine('"C:\\Program Files\\x.exe" {names}');
  expect(fillIn(words, { files: ['D:\\w\\a.txt'], folder: 'D:\\w' }, pathsFor('win32'))).toEqual([
    ['C:\\Program Files\\x.exe', 'a.txt'],
  ]);
});

test.each([
  ['', /Name a program/],
  ['cat {files} | wc', /needs a shell/],
  ['ls >out', /needs a shell/],
  ['cat "open', /not closed/],
  ['cat {fiel}', /not a placeholder/],
  ['cat x{files}', /stand alone/],
  ['cp {files} {stem}', /not both/],
  [`bash -lc 'cat {file}'`, /inside its script/],
  ['cmd.exe /c type {file}', /inside its script/],
  ['pwsh -Command gc {file}', /inside its script/],
])('"%s" is refused with the reason', (line, reason) => {
  expect(() => parseCommandLine(line)).toThrow(reason);
});

test('a command says what it lacks', () => {
  const bare = { files: [], folder: '/w' };
  expect(() => fillIn(['wc', '{files}'], bare, unix)).toThrow(/Mark a file/);
  expect(() => fillIn(['ls', '{other}'], bare, unix)).toThrow(/other pane/);
});

test.each([
  ['code', 'code --goto /w/a:7'],
  ['/usr/bin/vim -p', '/usr/bin/vim -p +7 /w/a'],
  ['C:\\x\\Notepad++.exe', 'C:\\x\\Notepad++.exe -n7 /w/a'],
  ['unheard-of', 'unheard-of /w/a'],
  ['mine {file} -l {line}', 'mine /w/a -l 7'],
])('the editor %s is told the line in its own way', (line, expected) => {
  const [run] = fillIn(wordsForOpening(line, true), { files: ['/w/a'], folder: '/w', line: 7 }, unix);
  expect(run?.join(' ')).toBe(expected);
});

test('output is shown as a terminal would leave it', () => {
  expect(withoutControls('\x1b[1;31mred\x1b[0m\r\n10%\r100%\n')).toBe('red\n100%\n');
});
