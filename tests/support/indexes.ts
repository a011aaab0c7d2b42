import { onTestFinished, vi } from 'vitest';
import { prepareIndexing } from '@main/find/index/build';
import { Consultation } from '@main/find/index/consultation';
import { Job } from '@main/jobs/job';
import { search } from './search';
import { folderWith } from './unit';

/** Gives the test a cache of its own, and returns the folder of its indexes. */
export function ownIndexes() {
  const home = folderWith();
  vi.stubEnv('TWINDECK_HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  return `${home}/cache/indexes`;
}

export async function startIndexing(folder: string) {
  const job = new Job(1, { kind: 'index', title: 'Test', run: (await prepareIndexing(folder, {})).run });
  job.start();
  return job;
}

export async function index(folder: string) {
  const job = await startIndexing(folder);
  const ending = await job.ended();
  if (ending.status === 'failed') throw job.error;
  return ending;
}

/** `answer` is all that a user is told. */
export async function answerOf(root: string, query, isIndexed = true) {
  const indexing = isIndexed ? new Consultation() : undefined;
  const counts = { scans: 0, bytesRead: 0 };
  const { hits, skipped, paths, progress } = await search(root, query, {
    indexing,
    onScans: (count) => (counts.scans += count),
    onRead: (bytes) => (counts.bytesRead += bytes),
  });
  return {
    answer: { hits, skipped, progress, scans: counts.scans },
    paths,
    bytesRead: counts.bytesRead,
    indexing,
  };
}
