import { basename, join } from 'node:path';
import { askHelper } from '../helpers/pool';
import { runTransfer } from '../operations/run-transfer';
import { runTrash } from '../operations/run-trash';
import type { Provider } from './provider';

/** From disk to disk, files take the engine's own synchronous way. */
export const diskProvider: Provider = {
  kind: 'disk',
  list: (source, detail, signal) => askHelper('list', { source, detail }, signal),
  complete: (typed, signal) => askHelper('completeFolder', typed, signal),
  measure: (path, signal) => askHelper('measureFolder', path, signal),
  async send({ verify, ...sending }, run) {
    const target = await run('readTarget', sending);
    const { folder, name } = target;
    const transfer = { ...sending, folder, name };
    return {
      ...target,
      paths: sending.sources.flatMap((source) => [source, join(folder, name ?? basename(source))]),
      orders: [{ kind: 'transfer', transfer, verify }],
      deliver: (ledger, runInJob, earlier) => runTransfer(transfer, verify, ledger, runInJob, earlier),
    };
  },
  describe: (paths, signal) => askHelper('properties', paths, signal),
  write: (entry, run) => run('createEntry', entry),
  rename: (renaming, run) => run('rename', renaming),
  remove: (paths, { isForGood, systemTrash }, ledger, run) =>
    isForGood ? run('deleteAll', paths) : runTrash(paths, ledger, run, systemTrash),
};
