import { refusalInArchive } from '@shared/archives/refusal';
import { UserError } from '@shared/ipc/failure';
import type { ArchiveSettings } from '@workers/archives/placed';
import type { Transfer } from '@workers/transfer/plan';
import type { Ledger } from './ledger';
import { runTransfer } from './run-transfer';
import type { RunTask } from './threads';

/** The transfer's own sources go first, then those in archives. Both are checked before anything is written. */
export async function runMixed(
  transfer: Transfer,
  packed: readonly string[],
  verify: boolean,
  settings: Record<string, ArchiveSettings>,
  ledger: Ledger,
  run: RunTask,
): Promise<void> {
  const { folder, isMove, sources, makesFolder } = transfer;
  if (packed.length === 0) return runTransfer(transfer, verify, ledger, run);
  if (isMove) throw refusalInArchive('move files that are');
  const plan = await run('planUnpack', { sources: packed, isWhole: false, folder, verify });
  if (plan.isMissing && !makesFolder)
    throw new UserError('not-found', `The folder ${folder} does not exist.`, folder);
  ledger.claimSources(plan.archives);
  if (sources.length > 0) await runTransfer(transfer, verify, ledger, run);
  await run('unpack', { plan, settings });
}
