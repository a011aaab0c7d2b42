import type { Handlers } from '@shared/ipc/contract';
import { operationsOf } from '../operations/operations';
import { providerAbleTo } from '../places/providers';
import type { Services } from '../services';
import { batchIn, surveyIn } from './batches';

const providerFor = (paths: readonly string[]) => providerAbleTo('rename', paths, 'rename files');

export function createHandlers(services: Services): Handlers<'rename'> {
  const operations = operationsOf(services);
  return {
    async 'rename:survey'(paths) {
      const provider = await providerFor(paths);
      return operations.look((run) => surveyIn(provider, paths, run));
    },

    async 'rename:start'(batch) {
      const operation = batchIn(await providerFor(batch.map(({ path }) => path)), batch);
      operations.refuseIfInUse(operation.paths);
      operations.enqueue(operation);
    },
  };
}
