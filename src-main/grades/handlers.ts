import type { Handlers } from '@shared/ipc/contract';
import { CancelledError } from '@shared/jobs/control';
import { parseDelimited } from '@workers/grades/read-delimited';
import type { Services } from '../services';
import { exportJob, readGradesFile, modifiedMsOf, saveGradebook } from './files';

export function createHandlers({ store, jobs }: Services): Handlers<'grades'> {
  return {
    'grades:read': readGradesFile,
    'grades:save': async ({ path, book, modifiedMs }) => {
      const onDiskMs = await modifiedMsOf(path);
      const hasChanged = modifiedMs !== undefined && onDiskMs !== undefined && onDiskMs !== modifiedMs;
      return hasChanged ? 'changed-on-disk' : saveGradebook(path, book);
    },
    'grades:split-block': (text) => JSON.stringify(parseDelimited(text.replace(/\r?\n$/, ''), '\t').table),
    'grades:exists': async (path) => (await modifiedMsOf(path)) !== undefined,
    'grades:keep-draft': (draft) => store.write('grades-draft', draft),
    'grades:drop-draft': () => store.write('grades-draft', null),
    'grades:export': async ({ path, book, options }) => {
      const job = jobs.add(exportJob(path, book, options));
      const { status } = await job.ended();
      if (status === 'failed') throw job.error;
      if (status === 'cancelled') throw new CancelledError();
    },
  };
}
