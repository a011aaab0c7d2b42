import type { Command } from '../command';

export const command: Command = {
  summary: 'Keep an index that speeds up searches of a folder',
  help: `Usage: twindeck index add|update|remove FOLDER
       twindeck index update
       twindeck index list [--json]

Every search in or below an indexed FOLDER reads only the files that may match, and
those that have changed since. An index never changes what is found.

  add     Build an index, or bring the one that is there up to date
  update  Take in what has changed; without FOLDER, for every index
  remove  Delete the index. FOLDER itself is not touched
  list    Print each index: its files, size, date and folder

Exit status: 0 done, 1 interrupted or some files could not be read, 2 could not start.`,

  run: async (args) => (await import('../index-run')).runIndex(args),
};
