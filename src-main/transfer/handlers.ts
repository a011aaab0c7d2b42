import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import type { Handlers } from '@shared/ipc/contract';
import { itemsPhrase, lowerFirst } from '@shared/transfer/phrases';
import { whileDiskAnswers } from '../helpers/patience';
import { offerOf } from '../operations/history';
import { operationsOf } from '../operations/operations';
import type { SystemTrash } from '../operations/run-trash';
import { jobKindOf, planDeliveries } from '../places/deliveries';
import { providerAbleTo, sortByPlace } from '../places/providers';
import type { Services } from '../services';

const verbs = { copy: 'Copying', move: 'Moving', unpack: 'Unpacking' };

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'transfer'> {
  const operations = operationsOf(services);
  const { history } = operations;
  const items = (paths: readonly string[]) => itemsPhrase(paths, basename);

  function remove(paths: readonly string[], isForGood: boolean): Promise<void> {
    operations.refuseIfInUse(paths);
    return enqueueRemoval(paths, isForGood);
  }

  async function enqueueRemoval(paths: readonly string[], isForGood: boolean): Promise<void> {
    const provider = await providerAbleTo('remove', paths, 'delete files');
    // A job may have been queued while the disk was asked.
    operations.refuseIfInUse(paths);
    operations.enqueue({
      kind: isForGood ? 'delete' : 'trash',
      title: isForGood ? `Deleting ${items(paths)}` : `Moving ${items(paths)} to the trash`,
      paths,
      work: (run, ledger) => provider.remove(paths, { isForGood, systemTrash }, ledger, run),
    });
  }

  return {
    async 'transfer:start'(asked) {
      const groups = await sortByPlace(asked.sources);
      const delivery = await whileDiskAnswers(asked.folder, 'reading', () =>
        operations.now('Checking the target', (run) =>
          planDeliveries({ ...asked, duplicates: true }, groups, run),
        ),
      );
      const { folder, name, isMissing, paths } = delivery;
      if (isMissing && !asked.makesFolder) return { missingFolder: folder };
      const kind = jobKindOf(asked, groups);
      operations.enqueue({
        kind,
        title: `${verbs[kind]} ${items(asked.sources)} to ${name ?? (basename(folder) || folder)}`,
        paths,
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
      return operations.now(`Renaming ${basename(path)} to ${name}`, (run) => provider.rename(renaming, run));
    },

    async 'transfer:create'(entry) {
      const provider = await providerAbleTo('write', [entry.path], `make ${entry.kind}s`);
      return operations.now(`Creating the ${entry.kind} ${basename(entry.path)}`, (run) =>
        provider.write(entry, run),
      );
    },

    async 'transfer:offer-undo'() {
      operations.refuseIfBusy();
      const entry = history.last;
      if (!entry) return undefined;
      const refusal =
        entry.refusal ??
        (await operations.now('Checking the files', (run) => run('checkUndo', entry.changes)));
      return offerOf({ ...entry, refusal });
    },

    'transfer:undo'(id) {
      operations.refuseIfBusy();
      const entry = history.last;
      if (entry?.id !== id) throw new UserError('other', 'That is no longer the last operation.');
      if (entry.refusal) throw new UserError('other', entry.refusal);
      operations.enqueue({
        kind: 'undo',
        title: `Undoing: ${lowerFirst(entry.title)}`,
        paths: [],
        async work(run, ledger) {
          history.reduce(id, await run('undo', entry.changes));
          history.adoptFolders(ledger.changes);
        },
      });
    },

    'transfer:forget': (id) => history.reduce(id, []),
  };
}
