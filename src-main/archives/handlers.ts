import { basename } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { Handlers } from '@shared/ipc/contract';
import type { ArchiveSettings } from '@workers/archives/placed';
import type { Services } from '../services';
import { operationsOf } from '../operations/operations';
import { settings } from './opened';
import { planPacking } from './packing';
import { testingOf } from './testing';
import { planUnpacking } from './unpacking';

function change(archive: string, changes: ArchiveSettings): void {
  settings[archive] = { ...settings[archive], ...changes };
}

export function createHandlers(services: Services): Handlers<'archives'> {
  const operations = operationsOf(services);

  return {
    async 'archives:unpack'({ archives, folder, makesFolder, separately, nameEncoding }) {
      for (const archive of archives) if (nameEncoding) change(archive, { nameEncoding });
      const plan = await operations.look((run) =>
        planUnpacking({ sources: archives, isWhole: true, folder, separately }, run),
      );
      if (plan.isMissing && !makesFolder) return { missingFolder: folder };
      operations.enqueue({
        deed: deedOf('unpack', archives, basename, folder),
        orders: plan.orders,
        paths: plan.paths,
        work(run, ledger) {
          plan.claim(ledger);
          return plan.deliver(ledger, run);
        },
      });
      return {};
    },

    async 'archives:pack'({ makesFolder, password, ...packing }) {
      const { missingFolder, ...operation } = await operations.look((run) =>
        planPacking(packing, password, run),
      );
      if (missingFolder !== undefined && !makesFolder) return { missingFolder };
      operations.enqueue(operation);
      return {};
    },

    'archives:test': (archives) => void services.jobs.add(testingOf(archives)),

    'archives:set-name-encoding': ({ archive, nameEncoding }) => change(archive, { nameEncoding }),
  };
}
