import { basename, join } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { Handlers } from '@shared/ipc/contract';
import { can, traitsOf } from '@shared/places/place';
import { isServerPath, noTrashThere } from '@shared/servers/address';
import { askAbout, whileDiskAnswers } from '../helpers/patience';
import { operationsOf } from '../operations/operations';
import type { Operation } from '../operations/recorded';
import type { SystemTrash } from '../operations/run-trash';
import { jobKindOf, planDeliveries } from '../places/deliveries';
import type { Provider } from '../places/provider';
import { providerAbleTo, sortByPlace } from '../places/providers';
import type { Services } from '../services';

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'transfer'> {
  const operations = operationsOf(services);

  /** Only on a disk is a new name or an empty file sure to take no time. */
  const promptly = <T>({ kind }: Provider, operation: Operation<T>) =>
    can(kind, 'address') ? operations.now(operation) : operations.soon(operation);

  function remove(paths: readonly string[], isForGood: boolean): Promise<void> {
    operations.refuseIfInUse(paths);
    return enqueueRemoval(paths, isForGood);
  }

  async function enqueueRemoval(paths: readonly string[], isForGood: boolean): Promise<void> {
    const provider = await providerAbleTo('remove', paths, 'delete files');
    // A job may have been queued while the disk was asked.
    operations.refuseIfInUse(paths);
    const isDeletion = isForGood || traitsOf[provider.kind].removal !== undefined;
    operations.enqueue({
      deed: deedOf(isDeletion ? 'delete' : 'trash', paths, basename),
      paths,
      orders: isDeletion ? undefined : [{ kind: 'trash', paths }],
      work: (run, ledger) => provider.remove(paths, { isForGood, systemTrash }, ledger, run),
    });
  }

  return {
    async 'transfer:start'(asked) {
      const groups = await sortByPlace(asked.sources);
      const target = await askAbout(asked.folder, 'resolveInside', asked.folder);
      const delivery = await whileDiskAnswers(asked.folder, 'reading', () =>
        operations.look((run) => planDeliveries({ ...asked, duplicates: true }, groups, target, run)),
      );
      const { folder, name = '', isMissing, paths, orders } = delivery;
      if (isMissing && !asked.makesFolder) return { missingFolder: folder };
      operations.enqueue({
        deed: deedOf(jobKindOf(asked, groups, target), asked.sources, basename, join(folder, name)),
        paths,
        orders,
        work: (run, ledger) => delivery.deliver(ledger, run),
      });
      return {};
    },

    'transfer:trash': (paths) => remove(paths, false),
    'transfer:delete': (paths) => remove(paths, true),

    async 'transfer:rename'(renaming) {
      const { path, name } = renaming;
      const provider = await providerAbleTo('rename', [path], 'rename files');
      operations.refuseIfInUse([path]);
      const deed = deedOf('rename', [path], basename, name);
      return promptly(provider, { deed, paths: [path], work: (run) => provider.rename(renaming, run) });
    },

    async 'transfer:create'(entry) {
      const provider = await providerAbleTo('write', [entry.path], `make ${entry.kind}s`);
      const deed = deedOf(`create-${entry.kind}`, [entry.path], basename);
      return promptly(provider, { deed, paths: [entry.path], work: (run) => provider.write(entry, run) });
    },

    'transfer:backup-at': (path) =>
      isServerPath(path)
        ? { keepsOld: false, whyNotKept: noTrashThere }
        : whileDiskAnswers(path, 'reading', () => operations.look((run) => run('backupOutlook', path))),

    async 'transfer:restore'(items) {
      const provider = await providerAbleTo('restore', items, 'restore files');
      const [first = ''] = items;
      const restoring = await whileDiskAnswers(first, 'reading', (signal) => provider.restore(items, signal));
      const { paths, orders } = restoring;
      operations.refuseIfInUse(items);
      const deed = deedOf('restore', paths.slice(items.length), basename);
      operations.enqueue({ deed, paths, orders, work: (run, ledger) => restoring.deliver(ledger, run) });
    },

    async 'transfer:empty-trash'() {
      const { bins } = await (await import('../places/trash-provider')).findBins();
      const paths = bins.map(({ folder }) => folder);
      operations.refuseIfInUse(paths);
      operations.enqueue({
        deed: deedOf('empty-trash', [], basename),
        paths,
        work: (run) => run('emptyBins', paths),
      });
    },
  };
}
