import { basename, join } from 'node:path';
import type { Change } from '@shared/transfer/changes';
import type { UnpackPlan, Unpacking } from '@workers/packing/unpack';
import type { Ledger } from '../operations/ledger';
import type { RunTask } from '../operations/threads';
import { settings } from './opened';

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
    isMissing,
    paths: [...orders.map(({ file }) => file), ...targets.map((name) => join(folder, name))],
    claim: (ledger: Ledger) => ledger.claimSources(plan.archives),
    orders: [{ kind: 'unpack', plan, nameEncodings: Object.fromEntries(nameEncodings) } as const],
    deliver: (_ledger: Ledger, runInJob: RunTask) => runUnpacking(plan, runInJob),
  };
}

export async function runUnpacking(
  plan: UnpackPlan,
  run: RunTask,
  earlier?: readonly Change[],
): Promise<void> {
  for (const [archive, { password }] of Object.entries(await run('unpack', { plan, settings, earlier })))
    settings[archive] = { ...settings[archive], password };
}
