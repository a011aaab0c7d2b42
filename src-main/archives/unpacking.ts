import { basename, join, relative, sep } from 'node:path';
import type { Change } from '@shared/transfer/changes';
import type { UnpackPlan, Unpacking } from '@workers/packing/unpack';
import type { Ledger } from '../operations/ledger';
import type { RunTask } from '../operations/threads';
import { rememberPasswords, settings } from './opened';

/** Checks what is to be taken out of archives, and gives the work of doing so. Writes nothing. */
export async function planUnpacking(unpacking: Unpacking, run: RunTask) {
  const plan = await run('planUnpack', unpacking);
  const { folder, isMissing, orders } = plan;
  // What a whole archive holds is not known yet, and claiming the whole folder would lock too much.
  const targets = orders.flatMap(({ isWhole, name, chosen }) =>
    name ? [name] : isWhole ? [] : chosen.map((inner) => basename(inner)),
  );
  const nameEncodings = Object.entries(settings).flatMap(([archive, { nameEncoding }]) =>
    nameEncoding && orders.some(({ file }) => archive.startsWith(file))
      ? [[archive, nameEncoding] as const]
      : [],
  );
  return {
    folder,
    name: unpacking.separately ? undefined : orders[0]?.name,
    isMissing,
    paths: [...orders.map(({ file }) => file), ...targets.map((name) => join(folder, name))],
    claim: (ledger: Ledger) => ledger.claimSources(plan.archives),
    orders: [{ kind: 'unpack', plan, nameEncodings: Object.fromEntries(nameEncodings) } as const],
    deliver: (_ledger: Ledger, runInJob: RunTask, earlier?: readonly Change[]) =>
      runUnpacking(plan, runInJob, earlier),
  };
}

export async function runUnpacking(
  plan: UnpackPlan,
  run: RunTask,
  earlier?: readonly Change[],
): Promise<void> {
  rememberPasswords(await run('unpack', { plan, settings, earlier }));
}

export interface Taken {
  /** A whole path, which leads through the archive. A folder comes with all that it holds. */
  readonly source: string;
  /** A whole path on a disk. */
  readonly target: string;
  /** A file there with this stamp is overwritten without a question. */
  readonly overwritesStamp?: string;
}

/** Takes entries out of one archive in one pass, each to a path of its own below `folder`, which is made if need be. */
export async function takeOut(
  { items, folder, verify }: { items: readonly Taken[]; folder: string; verify?: boolean },
  ledger: Ledger,
  run: RunTask,
): Promise<void> {
  const distinct = [...new Map(items.map((item) => [item.source, item])).values()];
  const plan = await run('planUnpack', {
    sources: distinct.map(({ source }) => source),
    isWhole: false,
    folder,
    verify,
  });
  if (plan.orders.length > 1) throw new Error('The entries lie in several archives.');
  const targets = distinct.map(({ target, overwritesStamp }) => ({
    relative: relative(folder, target).replaceAll(sep, '/'),
    overwritesStamp,
  }));
  ledger.claimSources(plan.archives);
  await runUnpacking({ ...plan, orders: plan.orders.map((order) => ({ ...order, targets })) }, run);
}
