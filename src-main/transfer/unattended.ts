import { UserError } from '@shared/failure';
import type { Choice } from '@shared/jobs/questions';
import { resolveItems } from '@workers/places/resolve';
import type { Transfer } from '@workers/transfer/plan';
import { Job } from '../jobs/job';
import { Ledger } from '../operations/ledger';
import { withThreads } from '../operations/threads';
import { jobKindOf, planDeliveries } from '../places/deliveries';

/** A copy or move with nobody to ask: conflicts get one answer, and whatever fails is skipped and listed. */
export function transferJob(
  transfer: Transfer,
  conflict: Choice,
  verify: boolean,
  badName: Choice = 'skip',
): Job {
  const groups = resolveItems(transfer.sources);
  return new Job(1, {
    // Sizes that include unpacking are of what was read, and are not shown as what arrived.
    kind: jobKindOf(transfer, groups.toReversed()),
    title: transfer.isMove ? 'Moving' : 'Copying',
    run(job) {
      const ledger = new Ledger(job, {
        conflict,
        obstacle: conflict === 'keep-both' ? conflict : 'skip',
        'bad-name': badName,
        error: 'skip',
        password: 'skip',
      });
      return withThreads(ledger, async (run) => {
        const delivery = await planDeliveries({ ...transfer, mayBeName: false, verify }, groups, run);
        const { folder, isMissing } = delivery;
        if (isMissing) throw new UserError('not-found', `The folder ${folder} does not exist.`, folder);
        await delivery.deliver(ledger, run);
      });
    },
  });
}
