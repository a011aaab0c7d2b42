import type { Command } from '../command';

const help = `Usage: twindeck replace TEXT NEW [PATH...] [OPTIONS]

Puts NEW in the place of every TEXT in the text files below PATH, or below the current
folder. TEXT is literal and case-blind, as for find, but accents and typographic forms
must be typed as they are. Only the matched bytes change, and twindeck undo takes it back.

Binary files, documents, mail and archives that hold TEXT are listed and left alone. So is
a file whose encoding cannot hold NEW, or is in doubt where that matters. .git is left
out, unless it is a PATH or in MASK.

      --dry-run         Print a unified diff, and change nothing
      --keep-case       foo, Foo and FOO become bar, Bar and BAR
  -E, --regex           TEXT is a regular expression. In NEW, $1 and \${name} are groups,
                        $& is the match, $$ a dollar sign, \\n a line end and \\t a tab
      --ignore-accents  Plain letters, quotes, hyphens and spaces also match their other forms
  -l, --files           Print each changed file's path
      --json            One JSON object for each file, with a summary last
  -C N                  Lines of context in the diff (default: 3)

These work as for find: -s, -w, -U, --and, --not, --mask, --gitignore, --encoding,
--threads, --no-documents, --no-archives, --fetch-cloud.

Exit status: 0 all was replaced, 1 nothing matched or something was left, 2 could not start.`;

export const command: Command = {
  summary: 'Replace text in many files',
  help,
  run: async (args) => (await import('../replace-run')).runReplace(args),
};
