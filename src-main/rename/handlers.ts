import { basename, dirname, join } from 'node:path';
import type { Handlers } from '@shared/ipc/contract';
import { itemsPhrase } from '@shared/transfer/phrases';
import type { Services } from '../services';
import { operationsOf } from '../operations/operations';

export function createHandlers(services: Services): Handlers<'rename'> {
  const operations = operationsOf(services);
  return {
    'rename:survey': (paths) => operations.now('Looking at the names', (run) => run('surveyBatch', paths)),

    'rename:start'(batch) {
      const sources = batch.map(({ path }) => path);
      const paths = [...sources, ...batch.map(({ path, name }) => join(dirname(path), name))];
      operations.refuseIfInUse(paths);
      operations.enqueue({
        kind: 'rename',
        title: `Renaming ${itemsPhrase(sources, basename)}`,
        paths,
        work: (run) => run('renameBatch', batch),
      });
    },
  };
}
