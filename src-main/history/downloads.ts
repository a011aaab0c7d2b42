// Undo and redo of what was copied from a server.
import { inParallel } from '@shared/in-parallel';
import { isServerPath } from '@shared/servers/address';
import { requestsAtOnce } from '@shared/servers/limits';
import { type Change, ofKind } from '@shared/transfer/changes';
import { mayBeOnlyCopy } from '@workers/undo/obstacles';
import { connect } from '../servers/connect';
import { runTrip } from '../servers/line';
import { askServer } from '../servers/process';
import type { Ledger } from '../operations/ledger';
import type { RunTask } from '../operations/threads';

/** A file that came from a server, or a folder that was made for such files. */
export const isDownload = (change: Change): boolean =>
  isServerPath(
    (change.kind === 'copied' ? change.from : change.kind === 'folder-made' && change.source) || '',
  );

/** An undo removes a copy only while its original is whole. For one on a server, this is the look that tells. */
export async function whyDownloadsStay(changes: readonly Change[]): Promise<string | undefined> {
  const downloads = ofKind(changes, 'copied').filter(isDownload);
  await connect(downloads.map(({ from }) => from));
  let why: string | undefined;
  await inParallel(downloads, requestsAtOnce, async (change) => {
    if (
      why === undefined &&
      (await askServer('facts', { path: change.from }))?.stamp !== change.originalStamp
    )
      why = mayBeOnlyCopy(change);
  });
  return why;
}

/** The same files to the same names, over those that they had overwritten. */
export async function downloadAgain(
  changes: readonly Change[],
  earlier: readonly Change[],
  { job }: Ledger,
  run: RunTask,
): Promise<void> {
  const overwritten = new Map(ofKind(changes, 'trashed').map(({ from, stamp }) => [from, stamp]));
  const items = ofKind(changes, 'folder-made', 'copied')
    .filter(isDownload)
    .map((change) => ({
      source: change.kind === 'copied' ? change.from : (change.source ?? ''),
      target: change.to,
      overwritesStamp: overwritten.get(change.to),
      followsLink: change.kind === 'folder-made',
    }))
    .toSorted((a, b) => a.target.length - b.target.length);
  if (items.length === 0) return;
  await connect(
    items.map(({ source }) => source),
    job.signal,
  );
  await runTrip('relayItems', { items, verify: false, earlier }, run, job);
}
