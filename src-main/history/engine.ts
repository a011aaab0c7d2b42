// The part of the history's handlers that needs threads.
import { oneByOne } from '@workers/transfer/earlier';
import type { Ledger } from '../operations/ledger';
import { operationsOf } from '../operations/operations';
import type { SystemTrash } from '../operations/run-trash';
import { withThreads } from '../operations/threads';
import type { Services } from '../services';
import { Revisions } from './revisions';

export function engineOf(services: Services, systemTrash?: SystemTrash) {
  const operations = operationsOf(services);
  const { journal } = operations;
  return {
    operations,
    oneByOne,
    check: <T>(id: string, work: (revisions: Revisions) => Promise<T>) =>
      operations.look((run, ledger) => work(new Revisions(journal, id, { run, ledger }))),
    revise: (id: string, ledger: Ledger, work: (revisions: Revisions) => Promise<void>) =>
      withThreads(ledger, (run) => work(new Revisions(journal, id, { run, ledger, systemTrash }))),
  };
}
