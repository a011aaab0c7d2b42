import { basename, dirname, join } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { Handlers } from '@shared/ipc/contract';
import type { Services } from '../services';
import { operationsOf } from '../operations/operations';

export function createHandlers(services: Services): Handlers<'rename'> {
  const operations = operationsOf(services);
  return {
    'rename:survey': (paths) => operations.look((run) => run('surveyBatch', paths)),

    'rename:start'(batch) {
      const sources = batch.map(({ path }) => path);
      const paths = [...sources, ...batch.map(({ path, name }) => join(dirname(path), name))];
      operations.refuseIfInUse(paths);
      operations.enqueue({
        deed: deedOf('rename', sources, basename),
        orders: [{ kind: 'rename', batch }],
        paths,
        work: (run) => run('renameBatch', batch),
      });
    },
  };
}
