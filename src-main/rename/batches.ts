// A batch of renames, in whichever place its items lie.
import { basename, dirname, join } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { NewName, Survey } from '@shared/rename/plan';
import type { Operation } from '../operations/recorded';
import type { RunTask } from '../operations/threads';
import type { Provider } from '../places/provider';

export function surveyIn(provider: Provider, paths: readonly string[], run: RunTask): Promise<Survey> {
  return provider.surveyNames?.(paths, run) ?? run('surveyBatch', paths);
}

export function batchIn(provider: Provider, batch: readonly NewName[]): Operation {
  const sources = batch.map(({ path }) => path);
  return {
    deed: deedOf('rename', sources, basename),
    orders: provider.renameAll ? undefined : [{ kind: 'rename', batch }],
    paths: [...sources, ...batch.map(({ path, name }) => join(dirname(path), name))],
    work: (run, ledger) => provider.renameAll?.(batch, run, ledger) ?? run('renameBatch', batch),
  };
}
