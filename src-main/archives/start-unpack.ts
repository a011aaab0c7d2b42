import { basename, join } from 'node:path';
import { itemsPhrase } from '@shared/transfer/phrases';
import type { Unpacking } from '@workers/archives/unpack';
import type { Operations } from '../transfer/operations';
import { settings } from './opened';

/** Queues the job, unless its folder is missing and `makesFolder` is not set. */
export async function startUnpack(
  operations: Operations,
  unpacking: Unpacking,
  makesFolder: boolean,
): Promise<{ missingFolder?: string }> {
  const plan = await operations.now('Checking the target', (run) => run('planUnpack', unpacking));
  const { folder, orders } = plan;
  if (plan.isMissing && !makesFolder) return { missingFolder: folder };
  // What a whole archive holds is not known yet, and claiming the whole folder would lock too much.
  const targets = orders.flatMap(({ isWhole, name, chosen }) =>
    name ? [name] : isWhole ? [] : chosen.map((inner) => basename(inner)),
  );
  operations.enqueue({
    kind: 'unpack',
    title: `Unpacking ${itemsPhrase(unpacking.sources, basename)} to ${basename(folder) || folder}`,
    paths: [...orders.map(({ file }) => file), ...targets.map((name) => join(folder, name))],
    async work(run, ledger) {
      ledger.claimSources(plan.archives);
      for (const [archive, { password }] of Object.entries(await run('unpack', { plan, settings })))
        settings[archive] = { ...settings[archive], password };
    },
  });
  return {};
}
