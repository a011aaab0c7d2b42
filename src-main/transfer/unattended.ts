import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { deedOf } from '@shared/history/deed';
import type { Choice } from '@shared/jobs/questions';
import { resolveInside, resolveItems } from '@workers/places/resolve';
import type { Transfer } from '@workers/transfer/plan';
import type { Job } from '../jobs/job';
import { unattendedJob } from '../operations/recorded';
import { jobKindOf, planDeliveries } from '../places/deliveries';

export interface Unattended {
  readonly conflict: Choice;
  readonly badName: Choice;
  readonly verify: boolean;
  readonly backsUp: boolean;
  /** The folder was given without a slash at its end. */
  readonly isBare?: boolean;
  /** A move to a disk may take its sources out of a zip. */
  readonly mayLeaveZip?: boolean;
}

/** A copy or move with nobody to ask: conflicts get one answer, and whatever fails is skipped and listed. */
export function transferJob(
  transfer: Transfer,
  { conflict, badName, verify, backsUp, isBare, mayLeaveZip }: Unattended,
): Job {
  const groups = resolveItems(transfer.sources);
  // A forgotten argument must not rewrite an archive, so the disk is left to refuse a bare one.
  const inside = resolveInside(transfer.folder);
  const target =
    isBare && 'location' in inside && inside.location.inner === '' ? ({ kind: 'disk' } as const) : inside;
  const [inZip] = groups.find(({ resolved }) => resolved.kind === 'zip')?.paths ?? [];
  // Version 0.1 refused this, and a script may count on its archives staying as they are.
  if (transfer.isMove && inZip !== undefined && target.kind === 'disk' && !mayLeaveZip)
    throw new UserError(
      'read-only',
      `${inZip} is inside an archive. To remove it from there, add --out-of-zip.`,
      inZip,
    );
  // Sizes that include unpacking are of what was read, and are not shown as what arrived.
  const deed = deedOf(
    jobKindOf(transfer, groups.toReversed(), target),
    transfer.sources,
    basename,
    transfer.folder,
  );
  const obstacle = conflict === 'keep-both' ? conflict : 'skip';
  const answers = { conflict, obstacle, 'bad-name': badName } as const;
  return unattendedJob(deed, answers, backsUp, async (run) => {
    const delivery = await planDeliveries({ ...transfer, mayBeName: false, verify }, groups, target, run);
    const { folder, isMissing, paths, orders } = delivery;
    if (isMissing) throw new UserError('not-found', `The folder ${folder} does not exist.`, folder);
    return { paths, orders, work: (runInJob, ledger) => delivery.deliver(ledger, runInJob) };
  });
}
