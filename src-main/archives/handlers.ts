import { basename, dirname } from 'node:path';
import type { Handlers } from '@shared/ipc/contract';
import { itemsPhrase } from '@shared/transfer/phrases';
import type { ArchiveSettings } from '@workers/archives/placed';
import type { Services } from '../services';
import { operationsOf } from '../transfer/operations';
import { Loans } from './loans';
import { settings } from './opened';
import { startUnpack } from './start-unpack';

function change(archive: string, changes: ArchiveSettings): void {
  settings[archive] = { ...settings[archive], ...changes };
}

export function createHandlers(services: Services): Handlers<'archives'> {
  const operations = operationsOf(services);
  const loans = new Loans((error) => services.log.error('Removing a temporary copy failed', error));

  return {
    'archives:unpack'({ archives, folder, makesFolder, separately, nameEncoding }) {
      for (const archive of archives) if (nameEncoding) change(archive, { nameEncoding });
      return startUnpack(operations, { sources: archives, isWhole: true, folder, separately }, makesFolder);
    },

    async 'archives:pack'({ makesFolder, ...packing }) {
      const { sources, target } = packing;
      const { isMissing, chosen } = await operations.now('Checking the target', (run) =>
        run('planPack', packing),
      );
      if (isMissing && !makesFolder) return { missingFolder: dirname(target) };
      operations.enqueue({
        kind: 'pack',
        title: `Packing ${itemsPhrase(sources, basename)} into ${basename(target)}`,
        paths: [...sources, target],
        work(run, ledger) {
          ledger.claimSources(chosen);
          return run('pack', packing);
        },
      });
      return {};
    },

    'archives:set-password': ({ archive, password }) => change(archive, { password }),
    'archives:set-name-encoding': ({ archive, nameEncoding }) => change(archive, { nameEncoding }),
    'archives:borrow': ({ ticket, path, isQuick }) => loans.borrow(ticket, path, isQuick),
    'archives:give-back': (ticket) => loans.giveBack(ticket),
  };
}
