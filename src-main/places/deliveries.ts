// A copy or move whose sources may lie in several places. All are checked before anything is written.
import { can, refusalIn, traitsOf } from '@shared/places/place';
import type { Change } from '@shared/transfer/changes';
import type { Resolved, ResolvedItems } from '@workers/places/resolve';
import { Earlier } from '@workers/transfer/earlier';
import type { Ledger } from '../operations/ledger';
import type { Order } from '../operations/orders';
import type { RunTask } from '../operations/threads';
import type { Delivery, Provider, Sending } from './provider';
import { providerOf } from './providers';
import { type Receiver, planStaging } from './staging';

export function jobKindOf(
  { isMove }: Pick<Sending, 'isMove'>,
  [first]: readonly ResolvedItems[],
  target: Resolved,
) {
  if (isMove) return 'move';
  return can(target.kind, 'address') ? traitsOf[first?.resolved.kind ?? 'disk'].copying : 'copy';
}

/** Undefined for a disk, and for a place that takes nothing, which the sender refuses. */
async function receiverOf(target: Resolved, { mayBeName, sources }: Sending): Promise<Receiver | undefined> {
  // Typed without a slash, an archive's own path is the new name of the only source.
  if ('location' in target && target.location.inner === '' && mayBeName && sources.length === 1)
    return undefined;
  const provider = await providerOf(target);
  return provider.receive && (provider as Receiver);
}

async function planPart(source: Provider, target: Receiver | undefined, sending: Sending, run: RunTask) {
  if (!target) return source.send(sending, run);
  if (source.kind === 'disk') {
    await run('checkSources', sending);
    return target.receive(sending, run);
  }
  const shifting = source.kind === target.kind ? await target.shift?.(sending, run) : undefined;
  return shifting ?? planStaging(source, target, sending, run);
}

/** `target` is what serves the inside of the folder. Throws a UserError if any part cannot begin. */
export async function planDeliveries(
  sending: Sending,
  groups: readonly ResolvedItems[],
  target: Resolved,
  run: RunTask,
): Promise<Delivery> {
  for (const { resolved } of groups)
    if (sending.isMove && !can(resolved.kind, 'remove'))
      throw refusalIn(resolved.kind, 'move files that are');
  const mayBeName = sending.mayBeName && groups.length === 1;
  const receiver = await receiverOf(target, { ...sending, mayBeName });
  const parts: Delivery[] = [];
  const orders: Order[] = [];
  for (const { resolved, paths: sources } of groups) {
    const part = await planPart(
      await providerOf(resolved),
      receiver,
      { ...sending, sources, mayBeName },
      run,
    );
    const { isMove, duplicates, verify } = sending;
    const transfer = { isMove, sources, folder: part.folder, name: part.name, duplicates, makesFolder: true };
    parts.push(part);
    orders.push(...(part.orders.length > 0 ? part.orders : [{ kind: 'send', transfer, verify } as const]));
  }
  return {
    ...(parts[0] as Delivery),
    paths: parts.flatMap(({ paths }) => paths),
    orders,
    async deliver(ledger, runInJob, earlier) {
      for (const part of parts) part.claim?.(ledger);
      for (const part of parts) await part.deliver(ledger, runInJob, earlier);
    },
  };
}

/** Finishes a delivery that has no orders of its own, or makes it again. */
export async function resumeDeliveries(
  { transfer, verify }: Extract<Order, { kind: 'send' }>,
  earlier: readonly Change[],
  ledger: Ledger,
  run: RunTask,
): Promise<void> {
  const { removed } = new Earlier(earlier);
  const sources = transfer.sources.filter((path) => !removed.has(path));
  if (sources.length === 0) return;
  const [groups, target] = await Promise.all([
    run('resolveItems', sources),
    run('resolveInside', transfer.folder),
  ]);
  const delivery = await planDeliveries(
    { ...transfer, sources, mayBeName: false, verify },
    groups,
    target,
    run,
  );
  await delivery.deliver(ledger, run, earlier);
}
