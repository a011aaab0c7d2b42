import { basename } from 'node:path';
import { refusalInArchive } from '@shared/archives/refusal';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/ipc/failure';
import { itemsPhrase, lowerFirst } from '@shared/transfer/phrases';
import { startUnpack } from '../archives/start-unpack';
import type { Services } from '../services';
import { offerOf } from './history';
import { operationsOf, pathsOf } from './operations';
import { runTransfer } from './run-transfer';
import { type SystemTrash, runTrash } from './run-trash';

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'transfer'> {
  const operations = operationsOf(services);
  const { history } = operations;
  const items = (paths: readonly string[]) => itemsPhrase(paths, basename);

  return {
    async 'transfer:start'({ verify, ...asked }) {
      const [first = ''] = asked.sources;
      if ((await operations.now('Checking the items', (run) => run('locate', first)))?.inner) {
        if (asked.isMove) throw refusalInArchive('move files that are');
        return startUnpack(operations, { ...asked, verify, isWhole: false }, asked.makesFolder);
      }
      const { isMissing, ...target } = await operations.now('Checking the target', (run) =>
        run('readTarget', asked),
      );
      if (isMissing && !asked.makesFolder) return { missingFolder: target.folder };
      const transfer = { ...asked, ...target, duplicates: true };
      operations.enqueue({
        kind: transfer.isMove ? 'move' : 'copy',
        title: `${transfer.isMove ? 'Moving' : 'Copying'} ${items(transfer.sources)} to ${target.name ?? (basename(target.folder) || target.folder)}`,
        paths: pathsOf(transfer),
        work: (run, ledger) => runTransfer(transfer, verify, ledger, run),
      });
      return {};
    },

    'transfer:trash'(paths) {
      operations.refuseIfInUse(paths);
      const title = `Moving ${items(paths)} to the trash`;
      operations.enqueue({
        kind: 'trash',
        title,
        paths,
        work: (run, ledger) => runTrash(paths, ledger, run, systemTrash),
      });
    },

    'transfer:delete'(paths) {
      operations.refuseIfInUse(paths);
      operations.enqueue({
        kind: 'delete',
        title: `Deleting ${items(paths)}`,
        paths,
        work: (run) => run('deleteAll', paths),
      });
    },

    'transfer:rename'(renaming) {
      operations.refuseIfInUse([renaming.path]);
      return operations.now(`Renaming ${basename(renaming.path)} to ${renaming.name}`, (run) =>
        run('rename', renaming),
      );
    },

    'transfer:create': (entry) =>
      operations.now(`Creating the ${entry.kind} ${basename(entry.path)}`, (run) =>
        run('createEntry', entry),
      ),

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
