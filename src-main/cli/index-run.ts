import { resolve } from 'node:path';
import { UserError } from '@shared/failure';
import type { IndexInfo } from '@shared/find/indexes';
import { formatBytes, formatDateTime, plural, printable } from '@shared/text/format';
import { ifPossible } from '@workers/disk/errors';
import { realPath } from '@workers/disk/lossless';
import { prepareIndexing } from '../find/index/build';
import { describeIndex, indexAt, indexedFolders, removeIndex } from '../find/index/catalogue';
import { Job } from '../jobs/job';
import { exitStatus, parseArguments, printMessage } from './command';
import { losslessArguments } from './path-arguments';
import { runInTerminal } from './terminal-job';
import { terminalCache } from './text-cache';
import { withWildcards } from './wildcards';

function lineOf({ folder, state }: IndexInfo): string {
  if (!state) return `${printable(folder)}: unfinished or damaged, and rebuilt by the next search\n`;
  return `${printable(folder)}: ${plural(state.fileCount, 'file')}, ${formatBytes(state.sizeBytes)}, updated ${formatDateTime(state.updatedAtMs)}\n`;
}

export async function buildIndex(asked: string) {
  const { folder, run } = await prepareIndexing(asked, { cache: terminalCache() });
  const job = new Job(1, { kind: 'index', title: 'Indexing', run });
  return { folder, problems: job.problems, ...(await runInTerminal(job)) };
}

async function update(folders: readonly string[]): Promise<number> {
  let isWhole = true;
  for (const asked of folders) {
    try {
      const { folder, status, notes, problems } = await buildIndex(asked);
      for (const { path, reason } of problems) printMessage(printable(`Skipped ${path}: ${reason}.`));
      for (const note of notes) printMessage(`Note: ${note}`);
      if (status === 'cancelled') {
        printMessage(
          'Interrupted. What is indexed so far is kept, and `twindeck index update` goes on from there.',
        );
        return exitStatus.incomplete;
      }
      process.stdout.write(lineOf(describeIndex(indexAt(folder))));
      isWhole &&= problems.length === 0;
    } catch (error) {
      if (folders.length === 1 || !(error instanceof UserError)) throw error;
      printMessage(printable(error.message));
      isWhole = false;
    }
  }
  return isWhole ? exitStatus.success : exitStatus.incomplete;
}

/** The folder may have gone since. */
function indexed(path: string): string {
  const real = ifPossible(() => realPath(path)) ?? resolve(path);
  if (indexedFolders([real]).includes(real)) return real;
  throw new UserError('not-found', `${path} has no index of its own. See: twindeck index list`, path);
}

export async function runIndex(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(losslessArguments(args), { json: { type: 'boolean' } });
  const [action, ...given] = positionals;
  const folders = withWildcards(given);
  if (action === 'list' && folders.length === 0) {
    for (const { folder, state } of indexedFolders().map(indexAt).map(describeIndex))
      process.stdout.write(
        values.json ? `${JSON.stringify({ folder, ...state })}\n` : lineOf({ folder, state }),
      );
    return exitStatus.success;
  }
  if (action === 'update' && !values.json)
    return update(folders.length > 0 ? folders.map(indexed) : indexedFolders());
  if ((action !== 'add' && action !== 'remove') || folders.length === 0 || values.json)
    throw new UserError('bad-input', 'Give add, update or remove with a FOLDER, or list. See --help.');
  if (action === 'add') return update(folders);
  for (const folder of folders.map(indexed)) removeIndex(folder);
  return exitStatus.success;
}
