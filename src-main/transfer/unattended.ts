import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { deedOf } from '@shared/history/deed';
import type { Choice } from '@shared/jobs/questions';
import { resolveItems } from '@workers/places/resolve';
import type { Transfer } from '@workers/transfer/plan';
import type { Job } from '../jobs/job';
import { unattendedJob } from '../operations/recorded';
import { jobKindOf, planDeliveries } from '../places/deliveries';

export interface Unattended {
  readonly conflict: Choice;
  readonly badName: Choice;
  readonly verify: boolean;
  readonly backsUp: boolean;
}

/** A copy or move with nobody to ask: conflicts get one answer, and whatever fails is skipped and listed. */
export function transferJob(transfer: Transfer, { conflict, badName, verify, backsUp }: Unattended): Job {
  const groups = resolveItems(transfer.sources);
  // Sizes that include unpacking are of what was read, and are not shown as what arrived.
  const deed = deedOf(jobKindOf(transfer, groups.toReversed()), transfer.sources, basename, transfer.folder);
  const obstacle = conflict === 'keep-both' ? conflict : 'skip';
  const answers = { conflict, obstacle, 'bad-name': badName, password: 'skip' } as const;
  return unattendedJob(deed, answers, backsUp, async (run) => {
    const delivery = await planDeliveries({ ...transfer, mayBeName: false, verify }, groups, run);
    const { folder, isMissing, paths, orders } = delivery;
    if (isMissing) throw new UserError('not-found', `The folder ${folder} does not exist.`, folder);
    return { paths, orders, work: (runInJob, ledger) => delivery.deliver(ledger, runInJob) };
  });
}
