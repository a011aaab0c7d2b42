// A copy or move whose sources may lie in several places. All are checked before anything is written.
import { can, refusalIn, traitsOf } from '@shared/places/place';
import type { ResolvedItems } from '@workers/places/resolve';
import type { Ledger } from '../operations/ledger';
import type { RunTask } from '../operations/threads';
import type { Delivery, Sending } from './provider';
import { providerOf } from './providers';

export function jobKindOf({ isMove }: Pick<Sending, 'isMove'>, [first]: readonly ResolvedItems[]) {
  return isMove ? 'move' : traitsOf[first?.resolved.kind ?? 'disk'].copying;
}

/** Throws a UserError if any part cannot begin. */
export async function planDeliveries(
  sending: Sending,
  groups: readonly ResolvedItems[],
  run: RunTask,
): Promise<Delivery> {
  for (const { resolved } of groups)
    if (sending.isMove && !can(resolved.kind, 'remove'))
      throw refusalIn(resolved.kind, 'move files that are');
  const mayBeName = sending.mayBeName && groups.length === 1;
  const parts: Delivery[] = [];
  for (const { resolved, paths } of groups)
    parts.push(await (await providerOf(resolved)).send({ ...sending, sources: paths, mayBeName }, run));
  return {
    ...(parts[0] as Delivery),
    paths: parts.flatMap(({ paths }) => paths),
    orders: parts.flatMap(({ orders }) => orders),
    async deliver(ledger: Ledger, runInJob: RunTask) {
      for (const part of parts) part.claim?.(ledger);
      for (const part of parts) await part.deliver(ledger, runInJob);
    },
  };
}
