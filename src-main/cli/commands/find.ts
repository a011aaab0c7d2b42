import type { Command } from '../command';

const help = `Usage: twindeck find TEXT [PATH...] [OPTIONS]

Prints path:line:text for each line that holds TEXT, in any encoding. TEXT is literal and
case-blind, and its quotes, hyphens and spaces also find their typographic forms.
Hidden files, documents and archives are searched, and links are not followed.
PATH defaults to the current folder. An empty TEXT lists names only. A file inside an archive
is shown as if that were a folder, and a document's text starts with its place, as in [page 3].
A PATH may be on a server, as in sftp://user@host/folder.

  -s, --case-sensitive  Match case
  -w, --word            Match whole words
  -E, --regex           TEXT is a regular expression
      --ignore-accents  Plain letters also find accented ones, in TEXT and MASK
  -U, --multiline       A match may span lines, and a space also matches a line break
      --and TEXT        The file must also hold TEXT; may be repeated
      --not TEXT        The file must not hold TEXT; may be repeated
  -C, -A, -B N          Print N lines around, after or before each hit
  -l, --files           Print each matching file's path, and no lines
      --mask MASK       Only these names, such as "*.c *.h | build/"
      --gitignore       Skip what .gitignore files exclude
      --encoding NAME   Read every file as NAME instead of detecting its encoding
      --threads N       Number of workers (default: one for each hardware thread)
      --json            One JSON object a line, with a summary last
      --no-documents    Search documents as plain bytes
      --no-archives     Search archives as plain bytes
      --no-index        Read every file, even in a folder that has an index
      --fetch-cloud     Also read files that are only in the cloud, which downloads them
      --archive-names   With an empty TEXT, also list the names inside archives
      --ocr             Also read scanned pages and PNG, JPEG and TIFF pictures, which is slow
      --ocr-language LIST
                        The same, in these languages (default: eng+ukr+deu+fra+spa)

Exit status: 0 something matched, 1 nothing did or the search was interrupted, 2 could not start.`;

export const command: Command = {
  summary: 'Search folders for text',
  help,
  async run(args) {
    // The threads start while the rest loads.
    if (!args.some((arg) => arg.startsWith('--threads'))) (await import('../../jobs/pools')).warmPool('find');
    return (await import('../find-run')).runFind(args);
  },
};
