import { basename, dirname } from 'node:path';
import { refusalInArchive } from '@shared/archives/refusal';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/ipc/failure';
import { itemsPhrase, lowerFirst } from '@shared/transfer/phrases';
import { settings } from '../archives/opened';
import { startUnpack } from '../archives/start-unpack';
import { whileDiskAnswers } from '../helpers/patience';
import { askHelper } from '../helpers/pool';
import type { Services } from '../services';
import { offerOf } from './history';
import { operationsOf, pathsOf } from './operations';
import { runMixed } from './run-mixed';
import { type SystemTrash, runTrash } from './run-trash';

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'transfer'> {
  const operations = operationsOf(services);
  const { history } = operations;
  const items = (paths: readonly string[]) => itemsPhrase(paths, basename);

  return {
    async 'transfer:start'({ verify, ...asked }) {
      const { folder, makesFolder } = asked;
      const reached = [...new Set(asked.sources.map((source) => dirname(source))), folder];
      const packed = await whileDiskAnswers(reached, 'reading', (signal) =>
        askHelper('pathsInArchives', [...asked.sources, folder], signal),
      ).then((paths) => new Set(paths));
      const inArchives = asked.sources.filter((source) => packed.has(source));
      if (inArchives.length > 0 && asked.isMove) throw refusalInArchive('move files that are');
      const unpacking = { ...asked, sources: inArchives, verify, isWhole: false };
      if (inArchives.length === asked.sources.length) return startUnpack(operations, unpacking, makesFolder);
      const onDisk = {
        ...asked,
        sources: asked.sources.filter((source) => !packed.has(source)),
        mayBeName: asked.mayBeName && inArchives.length === 0,
      };
      const { isMissing, ...target } = await operations.now('Checking the target', (run) =>
        run('readTarget', onDisk),
      );
      if (isMissing && !makesFolder) return { missingFolder: target.folder };
      const transfer = { ...onDisk, ...target, duplicates: true };
      operations.enqueue({
        kind: transfer.isMove ? 'move' : 'copy',
        title: `${transfer.isMove ? 'Moving' : 'Copying'} ${items(asked.sources)} to ${target.name ?? (basename(target.folder) || target.folder)}`,
        paths: pathsOf({ ...transfer, sources: asked.sources }),
        work: (run, ledger) => runMixed(transfer, inArchives, verify, settings, ledger, run),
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
